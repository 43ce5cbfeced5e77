// The chance of winning a whole Run, from what the appraiser makes of a position between rounds.
import type { RunView, View } from '../../../../shared/games/malatro/types.ts';
import { blindCount, blindsPassed, targetFactorOf } from '../blinds.ts';
import { withoutRewards } from '../in-force.ts';

/** Of the signs below, in order. `test/bench/malatro-run/fit.ts` finds them from Normal's Runs. */
const WEIGHTS = {
  earlier: [-4.62, 2.53, 6.33, 1.64, -1.04, -0.39, -0.76, -3.01, 0.33],
  third: [-7.51, 4.65, 12.6, 1.89, -1.64, -0.39, -0.34, 0, 0.31],
};

export const weightsFor = ({ edition }: View) => (edition < 3 ? WEIGHTS.earlier : WEIGHTS.third);

/** What bears on the chance. `isUnspent`: the shop has yet to be seen. */
export function signsOf(view: View, run: RunView, worth: number, isUnspent: boolean): number[] {
  const place = run.blinds.findIndex(({ kind }) => kind === run.blind.kind);
  // Endless play has no win, so each of its antes is taken for the last.
  const left = run.campaign?.isEndless
    ? run.blinds.length - place
    : blindCount(view) - blindsPassed(view);
  const ahead = left / blindCount(view);
  const nearness = 1 / Math.sqrt(left);

  // The worth allows for what the stake and the like do to targets, so that is taken out here.
  const { target } = run.blinds.at(-1) ?? run.blind;
  const raised = view.fixedTarget ? 1 : targetFactorOf(withoutRewards(view), true);
  const margin = Math.log((worth * raised) / target);
  const stake = (view.kit?.stake ?? 1) - 1;
  return [
    1,
    ahead,
    nearness,
    margin,
    margin * ahead,
    place,
    stake * ahead,
    view.kit ? 0 : ahead,
    Number(isUnspent),
  ];
}

export function chanceFrom(signs: readonly number[], weights: readonly number[]): number {
  const odds = Math.exp(signs.reduce((sum, sign, place) => sum + sign * (weights[place] ?? 0), 0));
  return odds / (1 + odds);
}
