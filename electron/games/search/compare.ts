export interface Estimate<Move> {
  move: Move;
  /** The mean outcome. For a move dropped early, the best move's mean less `cost`. */
  mean: number;
  /** How far it trails the best move, over the worlds in which both were played. */
  cost: number;
  /** The standard error of `cost`. */
  error: number;
}

export type Gap<Move> = Omit<Estimate<Move>, 'mean'>;

export interface Comparison<Move, World> {
  /** In order of preference, which settles ties. */
  moves: readonly Move[];
  /** The most playouts to spend, over all the moves. */
  playouts: number;
  /** Whether to stop spending on moves that are clearly behind. A hint wants figures for all. */
  dropsLosers: boolean;
  /** A gain too small to search for: a move that could hardly lead by more is dropped too. */
  tolerance?: number;
  /**
   * Replaces the `tolerance` rule: whether to go on measuring a move, which is now in this `place`
   * behind the leader, from 1.
   */
  isInDoubt?: (gap: Gap<Move>, place: number, worlds: number) => boolean;
  /** Deals the hidden cards in a way that fits the view. */
  sampleWorld(): World;
  /** The outcome of a move in a world; higher is better. It must leave the world reusable. */
  playOut(move: Move, world: World): number;
}

interface Trial<Move> {
  move: Move;
  outcomes: number[];
  total: number;
}

const FIRST_CHECK = 32;
const CHECK_GROWTH = 1.5;
const CLEARLY_BEHIND = 2.5;

/** Pairing outcomes world by world cancels most of the luck of the deal. */
function gap<Move>(leader: Trial<Move>, trial: Trial<Move>): { cost: number; error: number } {
  const worlds = trial.outcomes.length;
  let sum = 0;
  let squares = 0;
  for (let world = 0; world < worlds; world++) {
    const difference = (leader.outcomes[world] ?? 0) - (trial.outcomes[world] ?? 0);
    sum += difference;
    squares += difference * difference;
  }
  const cost = sum / worlds;
  const variance = Math.max(0, squares / worlds - cost * cost);
  return { cost, error: Math.sqrt(variance / Math.max(1, worlds - 1)) };
}

function leaderOf<Move>(trials: readonly Trial<Move>[]): Trial<Move> {
  return trials.reduce((best, trial) => (trial.total > best.total ? trial : best));
}

function dropLosers<Move, World>(
  trials: readonly Trial<Move>[],
  comparison: Comparison<Move, World>,
): Trial<Move>[] {
  const { isInDoubt, tolerance = 0 } = comparison;
  const leader = leaderOf(trials);
  const ranked = trials.toSorted((a, b) => b.total - a.total);
  return trials.filter((trial) => {
    if (trial === leader) return true;
    const { cost, error } = gap(leader, trial);
    if (!isInDoubt) return cost + tolerance <= CLEARLY_BEHIND * error;
    return isInDoubt(
      { move: trial.move, cost, error },
      ranked.indexOf(trial),
      trial.outcomes.length,
    );
  });
}

/** Plays every move in the same sampled worlds, on a fixed budget. The best move comes first. */
export function compareMoves<Move, World>(comparison: Comparison<Move, World>): Estimate<Move>[] {
  const trials = comparison.moves.map((move): Trial<Move> => ({ move, outcomes: [], total: 0 }));
  let running = trials;
  let worlds = 0;
  let nextCheck = FIRST_CHECK;

  for (let spent = 0; spent < comparison.playouts;) {
    const world = comparison.sampleWorld();
    for (const trial of running) {
      const outcome = comparison.playOut(trial.move, world);
      trial.outcomes.push(outcome);
      trial.total += outcome;
    }
    spent += running.length;
    worlds++;

    if (comparison.dropsLosers && worlds >= nextCheck) {
      running = dropLosers(running, comparison);
      if (running.length === 1) break;
      nextCheck *= CHECK_GROWTH;
    }
  }

  const leader = leaderOf(running);
  const estimate = (trial: Trial<Move>): Estimate<Move> => {
    const { cost, error } = gap(leader, trial);
    return { move: trial.move, mean: leader.total / worlds - cost, cost, error };
  };
  const others = trials.filter((trial) => trial !== leader).map(estimate);
  return [estimate(leader), ...others.sort((a, b) => a.cost - b.cost)];
}
