// The trials, which run in worker threads.
import { randomFor, deriveSeed } from '../../../electron/games/random.ts';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { timed } from '../timing.ts';

/** One move in this many, of any kind, gets a hint that is timed. */
const TIME_EVERY = 12;

function timeHint(view, seed) {
  if (view.phase === 'payout' || randomFor(seed, 'timed').below(TIME_EVERY) > 0) return [];
  return [{ phase: view.phase, ms: timed(() => malatro.advise(view, seed + 1)).ms }];
}

/** The jokers that a Run has shown, and those of them that began a round. */
function jokersIn({ campaign }) {
  const entries = Object.entries(campaign?.diary ?? {}).filter(([key]) => key.startsWith('joker:'));
  const idsOf = (some) => some.map(([key]) => key.slice('joker:'.length));
  return { met: idsOf(entries), used: idsOf(entries.filter(([, uses]) => uses > 0)) };
}

export function playGame(
  deal,
  {
    options,
    level,
    jokers = [],
    shops = true,
    hints = false,
    shopper = level,
    lastAnte = Infinity,
  },
) {
  let state = malatro.start(options, deal);
  const setUp = options.mode === 'classic' ? [...jokers.map((id) => `add ${id}`), 'begin'] : [];
  for (const move of setUp) state = malatro.play(state, move).state;

  const times = { round: [], shop: [] };
  const points = {};
  const hintTimes = [];
  const verbs = {};
  const moves = [];
  let singlePlays = 0;
  for (let turn = 0; malatro.toAct(state) !== null; turn++) {
    const view = malatro.view(state, 0);
    if (view.run?.blind.ante > lastAnte) break;
    const seed = deriveSeed(deal, 'bench', turn);
    const walksPast = view.phase === 'shop' && !shops;
    const { result: move, ms } = timed(() =>
      walksPast
        ? 'begin'
        : malatro.chooseMove(view, view.phase === 'round' ? level : shopper, seed),
    );
    times[view.phase]?.push(ms);
    moves.push(move);
    const [verb] = move.split(' ');
    verbs[verb] = (verbs[verb] ?? 0) + 1;
    if (hints) hintTimes.push(...timeHint(view, seed));

    const outcome = malatro.play(state, move);
    for (const { combination, score } of outcome.events.filter(({ type }) => type === 'scored')) {
      points[combination] = (points[combination] ?? 0) + score;
    }
    if (outcome.state.roundsWon > state.roundsWon && state.played.length === 0) singlePlays++;
    state = outcome.state;
  }

  const { won, score, tallies } = malatro.result(state);
  const { target } = malatro.view(state, 0);
  return {
    won: Number(won),
    score,
    target,
    ...tallies,
    times,
    points,
    hintTimes,
    verbs,
    moves,
    singlePlays,
    row: state.jokers.map(({ id }) => id),
    ...jokersIn(state),
  };
}

/** The deals go round the set-ups in turn. */
export function playInTurn(deal, { setUps, ...common }) {
  const which = deal % setUps.length;
  return { which, ...playGame(deal, { ...common, ...setUps[which] }) };
}
