import type { Stakes } from '../../../../shared/games/mille-bornes/types.ts';
import { figure } from '../../../words/common.ts';

const MATCH_OUTCOMES = [' and win the match', ', but lose the match'];

/** What each answer to the extension question would mean. */
export function stakesText({ finishing, atRisk, completing, forfeit, matchWinner }: Stakes) {
  const match = matchWinner === null ? '' : MATCH_OUTCOMES[matchWinner];
  const gift = forfeit > 0 ? `, and the computer gains ${forfeit}` : '';
  return {
    finish: `Score ${figure(finishing)} now${match}.`,
    extend: `Get there first to score about ${figure(completing)}. Fail and you lose ${figure(atRisk)} in bonuses${gift}.`,
  };
}
