import { parseMove } from '../../../../shared/games/mille-bornes/moves.ts';
import { at } from '../../../../shared/games/mille-bornes/table.ts';
import type { MilleBornes, Seat, View } from '../../../../shared/games/mille-bornes/types.ts';
import type { Snapshot } from '../../../../shared/table.ts';
import { t } from '../../../../shared/words/index.ts';
import { paragraph } from '../../../words/common.ts';
import type { Words } from '../../contract.ts';
import { isClosingTurn, isHandOver, nearCar, nearSeat } from '../seats.ts';
import { nameOf } from './cards.ts';
import { eventText, victory } from './events.ts';
import { carName, isTheComputer, seatName } from './names.ts';
import { cardsNamed, explain } from './reasons.ts';
import { refusalText } from './refusals.ts';
import { readOut, wayBack } from './table.ts';

function advice(view: View): string {
  const car = at(view.cars, nearCar(view));
  const { drawn } = at(view.hands, nearSeat(view));
  return paragraph(
    drawn && t('mille-bornes.status.drew', { card: nameOf(drawn) }),
    car.rolling
      ? t('mille-bornes.status.rolling', { limited: car.limited, miles: view.target - car.miles })
      : wayBack(car),
    view.playable.length === 0 && t('mille-bornes.status.nothing-fits'),
  );
}

function anothersTurn(view: View, seat: Seat, isWaiting: boolean): string {
  const name = seatName(view, seat);
  if (!isWaiting) {
    return t('mille-bornes.status.playing', { name, computer: isTheComputer(view, seat) });
  }
  return isClosingTurn(view)
    ? t('mille-bornes.status.end-turn')
    : t('mille-bornes.status.next-turn', { name });
}

function status({ view, phase, demo }: Snapshot<MilleBornes>): string {
  // The view's own `toAct` does not give away that another seat is being asked for a coup.
  if (view.toAct !== null && view.toAct !== view.seat && !isHandOver(view)) {
    return anothersTurn(view, view.toAct, phase === 'waiting');
  }
  if (demo) return t('table.expert-plays');
  switch (view.phase.name) {
    case 'draw':
      return t(phase === 'waiting' ? 'mille-bornes.status.draw' : 'mille-bornes.status.drawing');
    case 'coup':
      return t('mille-bornes.status.coup', {
        hazard: nameOf(view.phase.hazard),
        safety: nameOf(view.phase.safety),
        outOfTurn: view.phase.outOfTurn ?? false,
      });
    case 'play':
      return advice(view);
    default:
      return t(`mille-bornes.status.${view.phase.name}`, { hand: view.handNumber });
  }
}

function proceed({ view }: Snapshot<MilleBornes>): string {
  if (view.toAct === view.seat && view.phase.name === 'draw') return t('mille-bornes.move.draw');
  return t(isClosingTurn(view) ? 'mille-bornes.done' : 'common.continue');
}

export function moveName(text: string, view: View): string {
  const move = parseMove(text);
  if (!move) return text;
  const card = move.card ? nameOf(move.card) : '';
  if (move.on === undefined) return t(`mille-bornes.move.${move.verb}`, { card });
  return t('mille-bornes.move.hit', { card, car: carName(view, move.on) });
}

export const words: Words<MilleBornes> = {
  status,
  proceed,
  event: eventText,
  refusal: refusalText,
  move: moveName,
  reason: explain,
  cardsNamed,
  ending: (view) =>
    view.phase.name === 'over'
      ? victory(view.phase.winners, view, true)
      : t('mille-bornes.status.over'),
  readOut,
  chances: () => t('mille-bornes.chances'),
};
