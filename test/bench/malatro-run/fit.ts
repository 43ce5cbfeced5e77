// Prints the third edition's weights in bots/run-chance.ts. On Electron's Node: fit.ts [Runs]
import { isMainThread } from 'node:worker_threads';
import { deriveSeed } from '../../../electron/games/random.ts';
import { signsAfterRound } from '../../../electron/games/malatro/bots/prize.ts';
import { chanceFrom, signsOf } from '../../../electron/games/malatro/bots/run-chance.ts';
import { Shopper } from '../../../electron/games/malatro/bots/shopper.ts';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { runTrials } from '../trials.ts';

const SET_UPS = [1, 1, 3, 1, 5, 1, 8].map((stake) => ({ edition: 3, stake }));
const DEALS = 8;
const [STEPS, RATE] = [3000, 0.05];

/** The signs along one of Normal's Runs, on leaving each shop and at the door of the next. */
export function traceRun(deal) {
  let state = malatro.start({ mode: 'run', ...SET_UPS[deal % SET_UPS.length] }, deal);
  const trace = [];
  for (let turn = 0; malatro.toAct(state) !== null; turn++) {
    const view = malatro.view(state);
    const move = malatro.chooseMove(view, 'normal', deriveSeed(deal, 'fit', turn));
    const next = malatro.play(state, move).state;
    if (view.phase !== 'round' && next.phase === 'round') {
      trace.push(signsOf(view, view.run, Shopper.of(view, view.run, DEALS).leaving.worth, false));
    }
    if (next.roundsWon > state.roundsWon && !next.won) trace.push(signsAfterRound(view));
    state = next;
  }
  return { trace, won: Number(state.won) };
}

/** Logistic regression with Adam's step sizes. */
function fit(runs) {
  const weights = runs[0].trace[0].map(() => 0);
  const [drift, spread] = [[...weights], [...weights]];
  for (let step = 0; step < STEPS; step++) {
    const slope = weights.map(() => 0);
    for (const { trace, won } of runs) {
      for (const signs of trace) {
        const chance = chanceFrom(signs, weights);
        signs.forEach((sign, place) => (slope[place] += (won - chance) * sign));
      }
    }
    slope.forEach((rise, place) => {
      drift[place] = 0.9 * drift[place] + 0.1 * rise;
      spread[place] = 0.99 * spread[place] + 0.01 * rise ** 2;
      weights[place] += (RATE * (1 - step / STEPS) * drift[place]) / (Math.sqrt(spread[place]) + 1);
    });
  }
  return weights.map((weight) => Number(weight.toFixed(2)));
}

if (isMainThread && process.argv[1] === import.meta.filename) {
  const deals = Array.from({ length: Number(process.argv[2] ?? 240) }, (_, deal) => deal + 1);
  const module = import.meta.url;
  console.log(fit(await runTrials({ label: 'Runs', module, name: 'traceRun', deals })));
}
