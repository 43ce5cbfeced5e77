import type { Judgement } from '../../../shared/review.ts';
import { counted, percent } from '../../words/common.ts';

/** What a move gave away: "8% of winning chance" or "120 points". */
export function costText({ cost, measure }: Judgement): string {
  return measure === 'chance' ? `${percent(cost)} of winning chance` : counted(cost, 'point');
}
