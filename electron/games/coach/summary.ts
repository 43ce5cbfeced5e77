import { COACH_VERSION } from '../../../shared/analysis.ts';
import type { Account, Analysis, Judgement } from '../../../shared/analysis.ts';
import { meanOf, sum } from '../../../shared/sums.ts';

/** The share of full points that a move earns if it costs exactly a blunder. */
const LEFT_BY_BLUNDER = 0.1;

/** One standard error is forgiven, since the best of several moves looks luckier than it is. */
function pointsFor({ played, advice }: Judgement): number {
  return 100 * LEFT_BY_BLUNDER ** (Math.max(0, played.cost - played.error) / advice.blunder);
}

export function analysisOf(judgements: Judgement[]): Analysis {
  const accuracy = judgements.length > 0 ? meanOf(judgements.map(pointsFor)) : null;
  return { version: COACH_VERSION, judgements, accuracy };
}

/** `par` is the chance of winning before the cards are dealt. */
export function accountOf(judgements: readonly Judgement[], won: boolean, par: number): Account {
  const errors = sum(judgements.map(({ loss }) => loss));
  return { start: par, luck: Number(won) - par + errors, errors };
}
