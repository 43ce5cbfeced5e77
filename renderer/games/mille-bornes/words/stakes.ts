import { at, rivalsOf } from '../../../../shared/games/mille-bornes/table.ts';
import type { Stakes, View } from '../../../../shared/games/mille-bornes/types.ts';
import { canReachExtension } from '../../../../shared/games/mille-bornes/unseen.ts';
import { t } from '../../../../shared/words/index.ts';
import { nearCar, nearSeat } from '../seats.ts';
import { carName, isTheComputer } from './names.ts';

function outcomeOf({ winners }: Stakes, view: View) {
  if (winners.length === 0) return 'open';
  if (!winners.includes(nearCar(view))) return 'lost';
  return winners.length > 1 ? 'shared' : 'won';
}

/** Who is given the forfeit. */
function gainersAt(view: View) {
  const rivals = rivalsOf(view, nearSeat(view));
  const rival = at(rivals, 0);
  const one = isTheComputer(view, rival) ? 'computer' : 'one';
  return { rivals: rivals.length > 1 ? 'each' : one, car: carName(view, rival) };
}

/** What each answer to the extension question would mean to the seat that is looking. */
export function stakesText(stakes: Stakes, view: View) {
  const { finishing, atRisk, completing, forfeit } = stakes;
  const isInReach = canReachExtension(view, at(view.cars, nearCar(view)));
  const loss = { atRisk, forfeit, ...gainersAt(view) };
  return {
    isInReach,
    finish: t('mille-bornes.stakes.finish', {
      points: finishing,
      outcome: outcomeOf(stakes, view),
      length: view.length,
    }),
    extend: isInReach
      ? t('mille-bornes.stakes.extend', { completing, ...loss })
      : t('mille-bornes.stakes.out-of-reach', loss),
  };
}
