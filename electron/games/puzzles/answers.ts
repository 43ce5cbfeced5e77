import type { Advice, Choice } from '../../../shared/contract.ts';
import { isAsGoodAsBest } from '../../../shared/grades.ts';
import { deriveSeed } from '../random.ts';

/** A wrong move must trail by this part of a blunder's cost, and by two standard errors more. */
export const CLEAR_GAP = 0.2;
const DOUBT = 2;
/** Equivalent moves, such as discarding either of two useless cards, may both be answers. */
const MOST_ANSWERS = 2;

/** How many times a hint's playouts go into confirming a puzzle. */
export const CONFIRMING_EFFORT = 5;

/** A try is weighed on this seed too, so that its figures fit those of the puzzle. */
export const confirmingSeed = (deal: number, position: number): number =>
  deriveSeed(deal, 'confirm', position);

export const answersIn = (advice: Advice<unknown>): string[] =>
  advice.choices.filter((choice) => isAsGoodAsBest(choice, advice)).map(({ move }) => move);

export const wrongChoicesIn = (advice: Advice<unknown>): Choice[] =>
  advice.choices.filter((choice) => !isAsGoodAsBest(choice, advice));

export function hasClearBest(advice: Advice<unknown>, doubt = DOUBT): boolean {
  const wrong = wrongChoicesIn(advice);
  const isFarBehind = ({ cost, error }: Choice) =>
    cost - doubt * error >= CLEAR_GAP * advice.blunder;
  const right = advice.choices.length - wrong.length;
  return right <= Math.min(MOST_ANSWERS, wrong.length) && wrong.every(isFarBehind);
}
