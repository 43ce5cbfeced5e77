import type { Stakes, View } from '../../../../shared/games/mille-bornes/types.ts';
import { canReachExtension } from '../../../../shared/games/mille-bornes/unseen.ts';
import { t } from '../../../../shared/words/index.ts';
import { nearSeat } from '../seats.ts';

/** What each answer to the extension question would mean to the seat that is looking. */
export function stakesText(stakes: Stakes, view: View) {
  const { finishing, atRisk, completing, forfeit, matchWinner } = stakes;
  const outcome = matchWinner === nearSeat(view) ? 'won' : 'lost';
  const isInReach = canReachExtension(view, view.cars[nearSeat(view)]);
  return {
    isInReach,
    finish: t('mille-bornes.stakes.finish', {
      points: finishing,
      match: matchWinner === null ? 'open' : outcome,
    }),
    extend: isInReach
      ? t('mille-bornes.stakes.extend', { completing, atRisk, forfeit })
      : t('mille-bornes.stakes.out-of-reach', { atRisk, forfeit }),
  };
}
