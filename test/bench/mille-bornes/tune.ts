// Tunes Expert's weights further, and prints them for race/expert-weights.ts.
// Simultaneous perturbation: nudge every weight up or down at random, play the same deals with
// the nudge and with its opposite, and move toward whichever scored more.
import { EXPERT_WEIGHTS } from '../../../electron/games/mille-bornes/bots/compact/expert-weights.ts';
import { Race } from '../../../electron/games/mille-bornes/bots/compact/race.ts';
import { Dice } from '../../../electron/games/search/dice.ts';
import { RULE_SETS } from '../../../shared/games/mille-bornes/info.ts';
import { dealRace, margin } from './sparring.ts';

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
function tune(startWeights, { deals, nudge, firstRate, lastRate, seed }) {
  const paths = pathsIn(startWeights);
  const scales = paths.map(([group]) => (RARE_GROUPS.includes(group) ? RARE_SCALE : 1));
  const [asCentre, asUp, asDown] = [0, 1, 2].map(() =>
    writerFor(structuredClone(startWeights), paths),
  );
  let numbers = paths.map((path) => path.reduce((part, key) => part[key], startWeights));
  const dice = new Dice(seed);
  const race = new Race();

  for (let done = 0; done < deals; done += DEALS_A_STEP) {
    const direction = scales.map((scale) => (dice.below(2) === 0 ? scale : -scale));
    const moved = (by) => numbers.map((number, index) => number + by * direction[index]);
    const [centre, up, down] = [asCentre(numbers), asUp(moved(nudge)), asDown(moved(-nudge))];

    let gain = 0;
    for (let deal = 0; deal < DEALS_A_STEP; deal++) {
      dealRace(race, RULE_SETS[dice.below(RULE_SETS.length)], dice);
      const rival = deal % 2 === 0 ? null : centre;
      gain += margin(race, up, rival) - margin(race, down, rival);
    }
    numbers = moved(gain * firstRate * (lastRate / firstRate) ** (done / deals));
  }
  return asCentre(numbers.map(Math.round));
}

const deals = Number(process.argv[2] ?? 4_000_000);
if (!(deals > 0)) throw new RangeError(`"${process.argv[2]}" is not a number of deals`);
const tuned = tune(EXPERT_WEIGHTS, { deals, nudge: 28, firstRate: 3e-5, lastRate: 5e-6, seed: 1 });
console.log(JSON.stringify(tuned));
