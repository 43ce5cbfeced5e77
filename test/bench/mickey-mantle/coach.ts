import { chanceFor, deriveSeed } from '../../../electron/games/chance.ts';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { mean, percentile, percentInterval, printTable } from '../report.ts';
import { timed } from '../timing.ts';
import { runTrials } from '../trials.ts';
import { dealFor, endFrom, moveOf } from './games.ts';

const BAND_EDGES = [0, 0.05, 0.2, 0.4, 0.6, 0.8, 0.95, 1];
const SECOND_OPINION_EVERY = 5;

/** How far a second opinion on the runner-up is from the first, in stated standard errors. */
function disagreement(first, second) {
  const [best, runnerUp] = first.choices;
  const again = (move) => second.choices.find((choice) => choice.move === move).chance;
  const secondCost = again(best.move) - again(runnerUp.move);
  return (runnerUp.cost - secondCost) / (Math.SQRT2 * runnerUp.error);
}

/** Takes a hint at one decision of a game among Normals, follows it, and lets Normals play on. */
export function followHint(deal) {
  const decisions = [];
  const asNormal = (view) => moveOf('normal', view, deal);
  endFrom(dealFor(3 + (deal % 2), deal), (view, state) => {
    decisions.push({ view, state });
    return asNormal(view);
  });

  const { view, state } = chanceFor(deal, 'hint').pick(decisions);
  const { result: advice, ms } = timed(() => game.advise(view, deriveSeed(deal, 'first')));
  const [best, runnerUp] = advice.choices;
  const { won } = game.result(endFrom(game.play(state, best.move).state, asNormal), view.seat);

  const asksAgain = deal % SECOND_OPINION_EVERY === 0 && runnerUp.error > 0;
  const again = asksAgain
    ? disagreement(advice, game.advise(view, deriveSeed(deal, 'again')))
    : null;
  return { chance: best.chance, error: runnerUp.error, won: Number(won), ms, again };
}

function row(label, hints) {
  return {
    'Stated chance': label,
    Hints: hints.length,
    'Mean stated': `${(100 * mean(hints.map((hint) => hint.chance))).toFixed(1)}%`,
    'Really won': percentInterval(hints.map((hint) => hint.won)),
  };
}

export async function measureCoach(deals) {
  const hints = await runTrials({
    label: 'Hints',
    module: new URL('./coach.ts', import.meta.url),
    name: 'followHint',
    deals,
  });

  const bandOf = (hint) => BAND_EDGES.slice(0, -1).findLastIndex((edge) => hint.chance >= edge);
  const bands = [...Map.groupBy(hints, bandOf)].sort(([a], [b]) => a - b);
  const label = (band) => `${100 * BAND_EDGES[band]} to ${100 * BAND_EDGES[band + 1]}%`;
  printTable('Mickey Mantle: stated chances against Normal opponents', [
    ...bands.map(([band, inBand]) => row(label(band), inBand)),
    row('All', hints),
  ]);

  const times = hints.map((hint) => hint.ms);
  const repeats = hints.map((hint) => hint.again).filter((again) => again !== null);
  printTable('Mickey Mantle: hints', [
    {
      'Mean time': `${mean(times).toFixed(0)} ms`,
      '99th percentile': `${percentile(times, 0.99).toFixed(0)} ms`,
      'Mean stated error': `${(100 * mean(hints.map((hint) => hint.error))).toFixed(2)} points`,
      'Asked twice': repeats.length,
      'Real error / stated': Math.sqrt(mean(repeats.map((again) => again ** 2))).toFixed(2),
    },
  ]);
}
