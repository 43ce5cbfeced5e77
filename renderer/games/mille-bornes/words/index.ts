import { parseMove } from '../../../../shared/games/mille-bornes/moves.ts';
import type { MilleBornes, View } from '../../../../shared/games/mille-bornes/types.ts';
import type { Snapshot } from '../../../../shared/table.ts';
import { t } from '../../../../shared/words/index.ts';
import { paragraph } from '../../../words/common.ts';
import type { Words } from '../../room.ts';
import { farSeat, nearSeat } from '../seats.ts';
import { nameOf } from './cards.ts';
import { eventText } from './events.ts';
import { explain } from './reasons.ts';
import { refusalText } from './refusals.ts';
import { readOut, wayBack } from './table.ts';

function advice(view: View): string {
  const car = view.cars[nearSeat(view)];
  const { drawn } = view.hands[nearSeat(view)];
  return paragraph(
    drawn && t('mille-bornes.status.drew', { card: nameOf(drawn) }),
    car.rolling
      ? t('mille-bornes.status.rolling', { limited: car.limited, miles: view.target - car.miles })
      : wayBack(car),
    view.playable.length === 0 && t('mille-bornes.status.nothing-fits'),
  );
}

function status({ view, phase, demo, toAct }: Snapshot<MilleBornes>): string {
  if (demo && toAct === nearSeat(view)) return t('table.expert-plays');
  if (toAct === farSeat(view)) {
    return t(phase === 'waiting' ? 'mille-bornes.status.end-turn' : 'mille-bornes.status.computer');
  }
  switch (view.phase.name) {
    case 'draw':
      return t(phase === 'waiting' ? 'mille-bornes.status.draw' : 'mille-bornes.status.drawing');
    case 'coup':
      return t('mille-bornes.status.coup', {
        hazard: nameOf(view.phase.hazard),
        safety: nameOf(view.phase.safety),
      });
    case 'play':
      return advice(view);
    default:
      return t(`mille-bornes.status.${view.phase.name}`, { hand: view.handNumber });
  }
}

function proceed({ view }: Snapshot<MilleBornes>): string {
  return t(view.toAct === nearSeat(view) ? 'mille-bornes.move.draw' : 'mille-bornes.done');
}

function moveName(text: string): string {
  const move = parseMove(text);
  return move
    ? t(`mille-bornes.move.${move.verb}`, { card: move.card ? nameOf(move.card) : '' })
    : text;
}

export const words: Words<MilleBornes> = {
  status,
  proceed,
  event: eventText,
  refusal: refusalText,
  move: moveName,
  reason: explain,
  ending: (view) =>
    t('mille-bornes.ending', { you: view.totals[nearSeat(view)] > view.totals[farSeat(view)] }),
  readOut,
  chances: () => t('mille-bornes.chances'),
};
