// Tunes Expert's weights further, and prints them for their file in bots/compact/. It takes
// the numbers of players that share them and the number of deals, such as `3,6 500000`.
// Simultaneous perturbation: nudge every weight up or down at random, play the same deals with
// the nudge and with its opposite, and move toward whichever scored more.

import { Race } from '../../../electron/games/mille-bornes/bots/compact/race.ts';
import { expertWeightsAt } from '../../../electron/games/mille-bornes/bots/compact/search.ts';
import { Dice } from '../../../electron/games/search/dice.ts';
import { PLAYER_COUNTS, RULE_SETS } from '../../../shared/games/mille-bornes/info.ts';
import { tableOf } from '../../../shared/games/mille-bornes/table.ts';
import { dealerAt, margin } from './sparring.ts';

const DEALS_A_STEP = 24;
/** These seldom decide a move, so they need bigger nudges to show their worth. */
const RARE_GROUPS = ['first200', 'wait', 'extend', 'safety', 'playLimit'];
const RARE_SCALE = 2;

/** The path to every number in the weights, as [group, name] or [group, name, place]. */
function pathsIn(value, path = []) {
  if (typeof value === 'number') return [path];
  return Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, [...path, key]));
}

/** Returns a function that writes a list of numbers into `weights`. */
function writerFor(weights, paths) {
  const holders = paths.map((path) => path.slice(0, -1).reduce((part, key) => part[key], weights));
  return (numbers) => {
    paths.forEach((path, index) => (holders[index][path.at(-1)] = numbers[index]));
    return weights;
  };
}

/** Half the deals are played against the baseline, and half against the weights as they stand. */
function tune(tables, { deals, nudge, firstRate, lastRate, seed }) {
  const startWeights = expertWeightsAt(tables[0]);
  // Single hands say nothing of the match totals.
  const paths = pathsIn(startWeights).filter(([, name]) => name !== 'pointsAhead');
  const scales = paths.map(([group]) => (RARE_GROUPS.includes(group) ? RARE_SCALE : 1));
  const [asCentre, asUp, asDown] = [0, 1, 2].map(() =>
    writerFor(structuredClone(startWeights), paths),
  );
  let numbers = paths.map((path) => path.reduce((part, key) => part[key], startWeights));
  const dice = new Dice(seed);
  const rooms = tables.map((table) => ({ next: dealerAt(table, dice), spare: new Race(table) }));

  for (let done = 0; done < deals; done += DEALS_A_STEP) {
    const direction = scales.map((scale) => (dice.below(2) === 0 ? scale : -scale));
    const moved = (by) => numbers.map((number, index) => number + by * direction[index]);
    const [centre, up, down] = [asCentre(numbers), asUp(moved(nudge)), asDown(moved(-nudge))];

    let gain = 0;
    for (let deal = 0; deal < DEALS_A_STEP; deal++) {
      const { next, spare } = rooms[dice.below(rooms.length)];
      const race = next();
      const rival = deal % 2 === 0 ? null : centre;
      gain += margin(race, spare, up, rival) - margin(race, spare, down, rival);
    }
    numbers = moved(gain * firstRate * (lastRate / firstRate) ** (done / deals));
  }
  return asCentre(numbers.map(Math.round));
}

const FULL_RUN = 4_000_000;

const sizes = (process.argv[2] ?? '2').split(',').map(Number);
const deals = Number(process.argv[3] ?? FULL_RUN);
if (!sizes.every((size) => PLAYER_COUNTS.includes(size))) {
  throw new RangeError(`"${process.argv[2]}" is not a list of numbers of players`);
}
if (!(deals > 0)) throw new RangeError(`"${process.argv[3]}" is not a number of deals`);

const tables = sizes.flatMap((players) => RULE_SETS.map((rules) => tableOf({ rules, players })));
// A short run must take longer strides.
const haste = Math.sqrt(FULL_RUN / deals);
const strides = { nudge: 28 * haste ** 0.4, firstRate: 3e-5 * haste, lastRate: 5e-6 * haste };
console.log(JSON.stringify(tune(tables, { deals, ...strides, seed: deals })));
