import type { Advice } from '../../../../../shared/contract.ts';
import { at } from '../../../../../shared/games/mille-bornes/table.ts';
import type { MoveText } from '../../../../../shared/games/mille-bornes/notation.ts';
import { gradeOf, isAtLeast } from '../../../../../shared/grades.ts';
import { compareMoves, type Gap } from '../../../search/compare.ts';
import { moveOf } from './kinds.ts';
import type { Outcome, Search } from './search.ts';

export type Scale = Pick<Advice<unknown>, 'measure' | 'blunder'>;

/** A move with its mean outcome, and how far it trails the best. */
export type Weighed = Outcome & Gap<MoveText>;

interface Task {
  search: Search;
  /** In order of preference, which settles ties. */
  moves: number[];
  scale: Scale;
  played: string | undefined;
  effort: number;
}

const PLAYOUTS = 3000;
/** No move is dropped sooner, since a few worlds may lack the rare card that makes it good. */
const FEWEST_WORLDS = 70;
/** The chance of winning is worth stating only after so many. */
const WORLDS_FOR_CHANCE = 240;
/** In standard errors: how far a move must trail to be out of the running, and to be well measured. */
const BEATEN = 1.5;
const MEASURED = 4;
/** A hint shows the best move and so many more. */
const RUNNERS_UP = 2;

/** Playouts go to the moves that may yet be best, and to those whose figures will be shown. */
function doubtIn({ scale, played, effort }: Task) {
  return ({ move, cost, error }: Gap<number>, place: number, worlds: number): boolean => {
    if (worlds < FEWEST_WORLDS * effort) return true;
    if (place === 1 && worlds < WORLDS_FOR_CHANCE * effort) return true;
    const margin = error * Math.sqrt(effort);
    const atWorst = gradeOf({ cost: cost + 2 * margin, error: 0 }, scale);
    const isShown = played === undefined ? place <= RUNNERS_UP : moveOf(move) === played;
    if (isShown) return atWorst !== 'best' && cost < MEASURED * margin;
    return cost < BEATEN * margin && isAtLeast(atWorst, 'inaccuracy');
  };
}

const clamped = (share: number) => Math.min(1, Math.max(0, share));

/** A move that was dropped early is measured against the leader in the worlds that they shared. */
function meanOf(outcomes: readonly Outcome[], leaders: readonly Outcome[]): Outcome {
  const mean = (some: readonly Outcome[], key: keyof Outcome) =>
    some.reduce((total, outcome) => total + outcome[key], 0) / some.length;
  const shared = leaders.slice(0, outcomes.length);
  const paired = (key: keyof Outcome) =>
    mean(leaders, key) - (mean(shared, key) - mean(outcomes, key));
  return {
    chance: clamped(paired('chance')),
    lead: paired('lead'),
    completed: clamped(paired('completed')),
    overtaken: clamped(paired('overtaken')),
    coups: clamped(paired('coups')),
    'delayed-action': clamped(paired('delayed-action')),
    'safe-trip': clamped(paired('safe-trip')),
    milesAhead: paired('milesAhead'),
  };
}

/** The best move comes first. */
export function weigh(task: Task): Weighed[] {
  const { search, moves, scale, effort } = task;
  const outcomes = moves.map((): Outcome[] => []);
  const outcomesOf = (move: number) => at(outcomes, moves.indexOf(move));
  const estimates = compareMoves({
    moves,
    playouts: effort * (moves.length > 1 ? PLAYOUTS : WORLDS_FOR_CHANCE),
    dropsLosers: moves.length > 1,
    isInDoubt: doubtIn(task),
    sampleWorld: search.sampleWorld,
    playOut(move, world) {
      const outcome = search.outcome(move, world);
      outcomesOf(move).push(outcome);
      return scale.measure === 'score' ? outcome.lead : outcome.chance;
    },
  });

  const leaders = outcomesOf(at(estimates, 0).move);
  return estimates.map(({ move, cost, error }) => {
    // It lost to an earlier leader, though in its few worlds it may have beaten the last.
    const own = cost < 0 ? leaders : outcomesOf(move);
    return { move: moveOf(move), ...meanOf(own, leaders), cost: Math.max(0, cost), error };
  });
}
