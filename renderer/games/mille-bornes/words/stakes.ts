import type { Seat, Stakes } from '../../../../shared/games/mille-bornes/types.ts';
import { t } from '../../../../shared/words/index.ts';

/** What each answer to the extension question would mean to the seat that is asked. */
export function stakesText(stakes: Stakes, seat: Seat) {
  const { finishing, atRisk, completing, forfeit, matchWinner } = stakes;
  const outcome = matchWinner === seat ? 'won' : 'lost';
  return {
    finish: t('mille-bornes.stakes.finish', {
      points: finishing,
      match: matchWinner === null ? 'open' : outcome,
    }),
    extend: t('mille-bornes.stakes.extend', { completing, atRisk, forfeit }),
  };
}
