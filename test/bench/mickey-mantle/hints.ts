import { randomFor, deriveSeed } from '../../../electron/games/random.ts';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { mean, percentile, printTable } from '../report.ts';
import { timed } from '../timing.ts';
import { runTrials } from '../trials.ts';
import { dealFor, endFrom, moveOf } from './games.ts';

/** How far a second opinion on the runner-up is from the first, in stated standard errors. */
function disagreement(first, second) {
  const [best, runnerUp] = first.choices;
  const again = (move) => second.choices.find((choice) => choice.move === move).chance;
  const secondCost = again(best.move) - again(runnerUp.move);
  return (runnerUp.cost - secondCost) / (Math.SQRT2 * runnerUp.error);
}

/** Takes two hints, on different seeds, at one decision of a game among Normals. */
export function askTwice(deal) {
  const views = [];
  endFrom(dealFor(3 + (deal % 2), deal), (view) => {
    views.push(view);
    return moveOf('normal', view, deal);
  });

  const view = randomFor(deal, 'hint').pick(views);
  const { result: first, ms } = timed(() => game.advise(view, deriveSeed(deal, 'first')));
  const { error } = first.choices[1];
  const apart =
    error > 0 ? disagreement(first, game.advise(view, deriveSeed(deal, 'again'))) : null;
  return { error, ms, apart };
}

export async function measureHints(deals) {
  const module = new URL(import.meta.url);
  const hints = await runTrials({ label: 'Hints', module, name: 'askTwice', deals });
  const times = hints.map((hint) => hint.ms);
  const gaps = hints.flatMap(({ apart }) => apart ?? []);
  printTable('Mickey Mantle: hints', [
    {
      'Mean time': `${mean(times).toFixed(0)} ms`,
      '99th percentile': `${percentile(times, 0.99).toFixed(0)} ms`,
      'Mean stated error': `${(100 * mean(hints.map((hint) => hint.error))).toFixed(2)} points`,
      'Asked twice': gaps.length,
      'Real error / stated': Math.sqrt(mean(gaps.map((gap) => gap ** 2))).toFixed(2),
    },
  ]);
}
