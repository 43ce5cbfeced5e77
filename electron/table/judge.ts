import type { Advice } from '../../shared/contract.ts';
import type { Judgement } from '../../shared/review.ts';

/** Standard errors. More than the usual two, as the best of several moves looks luckier than it is. */
const BEYOND_DOUBT = 2.5;
/** A smaller gap is real perhaps, but not worth the name. */
const WORTH_NOTING = 0.02;

export function judge(position: number, played: string, advice: Advice<unknown>): Judgement {
  const { measure, choices } = advice;
  const choice = choices.find(({ move }) => move === played);
  if (!choice) throw new Error(`The coach did not weigh the move "${played}"`);

  const { chance, cost, error } = choice;
  const whole = measure === 'chance' ? 1 : Math.abs(choices[0]?.score ?? 0);
  const mistake = cost > BEYOND_DOUBT * error && cost >= WORTH_NOTING * whole;
  return { position, chance, cost, measure, mistake };
}
