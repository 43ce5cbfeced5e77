import { ACCURACY_OF } from '../../../shared/accuracy.ts';
import {
  COACH_VERSION,
  type Account,
  type Analysis,
  type Judgement,
} from '../../../shared/analysis.ts';
import { isAsGoodAsBest, isBadMove } from '../../../shared/grades.ts';
import { meanOf, sum } from '../../../shared/sums.ts';
import type { ErrorRates } from '../contract.ts';

/** In blunders. One move cannot outweigh a whole game. */
const GRAVEST = 2;
/** A right move is worth telling if the next choice would have cost this much of a blunder. */
const WORTH_TELLING = 0.3;
const MOMENTS = 3;

/** In blunders. One standard error is forgiven, since the best move looks luckier than it is. */
export const gravityOf = ({ played, advice }: Judgement): number =>
  Math.min(GRAVEST, Math.max(0, played.cost - played.error) / advice.blunder);

/** Blunders a decision. Null if nothing was open to decide. */
export function errorRateOf(judgements: readonly Judgement[]): number | null {
  const open = judgements.filter(({ grade }) => grade !== 'decided');
  return open.length > 0 ? meanOf(open.map(gravityOf)) : null;
}

/** Straight lines join the levels. Beyond Easy's rate, it falls in inverse proportion. */
function accuracyAt(rate: number, { expert, normal, easy }: ErrorRates): number {
  const between = (from: number, high: number, to: number, low: number) =>
    high + ((low - high) * (rate - from)) / (to - from);
  if (rate < expert) return between(0, 100, expert, ACCURACY_OF.expert);
  if (rate < normal) return between(expert, ACCURACY_OF.expert, normal, ACCURACY_OF.normal);
  if (rate < easy) return between(normal, ACCURACY_OF.normal, easy, ACCURACY_OF.easy);
  return (ACCURACY_OF.easy * easy) / rate;
}

export function analysisOf(judgements: Judgement[], rates: ErrorRates): Analysis {
  const rate = errorRateOf(judgements);
  const accuracy = rate === null ? null : accuracyAt(rate, rates);
  return { version: COACH_VERSION, judgements, accuracy };
}

/** What the next choice would have cost, in blunders, where the player avoided it. */
function dangerAvoided({ played, advice }: Judgement): number {
  const worse = advice.choices.find((choice) => !isAsGoodAsBest(choice, advice));
  return worse && isAsGoodAsBest(played, advice) ? worse.cost / advice.blunder : 0;
}

/** The positions that mattered most, in order: the gravest faults, or else the best finds. */
export function momentsIn(judgements: readonly Judgement[]): number[] {
  const faults = judgements
    .filter(isBadMove)
    .sort((a, b) => gravityOf(b) - gravityOf(a) || b.loss - a.loss);
  const finds = judgements
    .filter((one) => dangerAvoided(one) >= WORTH_TELLING)
    .sort((a, b) => dangerAvoided(b) - dangerAvoided(a));
  return [...faults, ...finds]
    .slice(0, MOMENTS)
    .map(({ position }) => position)
    .sort((a, b) => a - b);
}

/** `par` is the chance of winning before the cards are dealt. */
export function accountOf(judgements: readonly Judgement[], won: boolean, par: number): Account {
  const errors = sum(judgements.map(({ loss }) => loss));
  return { start: par, luck: Number(won) - par + errors, errors };
}
