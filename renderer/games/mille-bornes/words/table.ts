import { FAMILIES, type Card } from '../../../../shared/games/mille-bornes/cards.ts';
import { at, seatsAt } from '../../../../shared/games/mille-bornes/table.ts';
import type { ByCar, Car, Hand, Seat, View } from '../../../../shared/games/mille-bornes/types.ts';
import { listed, t } from '../../../../shared/words/index.ts';
import { paragraph, sentence } from '../../../words/common.ts';
import { carsInOrder, nearSeat } from '../seats.ts';
import { nameOf, namesOf } from './cards.ts';
import { carLabel, carName, seatName } from './names.ts';

/** "You 1,250, Computer 400" */
export function allScores(points: ByCar<number>, view: View): string {
  const [first = '', second = '', third = ''] = carsInOrder(view).map((car) =>
    t('mille-bornes.score-of', { car: carName(view, car), points: at(points, car) }),
  );
  return t('mille-bornes.all-scores', { first, second, third, cars: points.length });
}

export function heldCards({ cards, drawn }: Hand): Card[] {
  return [...(cards ?? []), ...(drawn ? [drawn] : [])];
}

export function conditionOf({ rolling, hazard }: Car): string {
  if (rolling) return t('mille-bornes.rolling');
  return hazard && hazard !== 'stop' ? nameOf(hazard) : t('mille-bornes.needs-roll');
}

/** What a halted car needs: "Flat Tire: play Spare Tire, then Roll." */
export function wayBack({ hazard, needsRoll }: Car): string {
  if (hazard === null || hazard === 'stop') return t('mille-bornes.status.stopped');
  return t('mille-bornes.status.hazard', {
    hazard: nameOf(hazard),
    remedy: nameOf(FAMILIES[hazard].remedy),
    needsRoll,
  });
}

const topOf = (pile: readonly Card[]) => ({
  empty: pile.length === 0,
  top: namesOf(pile.slice(-1)),
});

/** Each of a car's piles, for screen readers. */
export function pileTexts({ battle, speed, distance, safeties, rolling, limited, miles }: Car) {
  const held = safeties.map(({ card, coup }) =>
    coup ? t('mille-bornes.pile.by-coup', { card: nameOf(card) }) : nameOf(card),
  );
  return {
    battle: t('mille-bornes.pile.battle', { ...topOf(battle), rolling }),
    speed: t('mille-bornes.pile.speed', { ...topOf(speed), limited }),
    distance: t('mille-bornes.pile.distance', {
      miles,
      count: distance.length,
      cards: listed(distance),
    }),
    safeties: t('mille-bornes.pile.safeties', { count: held.length, cards: listed(held) }),
  };
}

export function drawPileText({ drawCount, nextDraw }: View): string {
  const next = nextDraw ? nameOf(nextDraw) : '';
  return t('mille-bornes.pile.draw', { count: drawCount, shown: nextDraw !== null, next });
}

export const discardPileText = ({ discards }: View) =>
  t('mille-bornes.pile.discard', topOf(discards));

export function handText(view: View, seat: Seat): string {
  const hand = at(view.hands, seat);
  return t('mille-bornes.their-hand', {
    name: seatName(view, seat),
    count: hand.count + Number(hand.hasDrawn),
    shown: Boolean(hand.cards?.length),
    cards: namesOf(heldCards(hand)),
  });
}

export function roadText(view: View): string {
  return t('mille-bornes.road', {
    target: view.target,
    scores: allScores(
      view.cars.map(({ miles }) => miles),
      view,
    ),
  });
}

function readHand(view: View): string {
  const { cards, drawn } = at(view.hands, nearSeat(view));
  return t('mille-bornes.read.hand', {
    held: cards?.length ?? 0,
    cards: namesOf(cards ?? []),
    drew: drawn !== null,
    drawn: drawn ? nameOf(drawn) : '',
    fitting: view.playable.length,
    playable: namesOf(view.playable),
  });
}

function readTable(view: View): string {
  const cars = carsInOrder(view).flatMap((car) => [
    carLabel(view, car),
    ...Object.values(pileTexts(at(view.cars, car))),
  ]);
  const hands = seatsAt(view).flatMap((seat) => (seat === view.seat ? [] : handText(view, seat)));
  const common = [...hands, drawPileText(view), discardPileText(view)];
  return paragraph(...[roadText(view), ...cars, ...common].map(sentence));
}

function readScore(view: View): string {
  const { handNumber, sheet } = view;
  return t('mille-bornes.read.score', {
    length: view.length,
    hand: handNumber,
    scores: allScores(sheet.hand, view),
    totals: allScores(sheet.match, view),
  });
}

export const readOut = { hand: readHand, table: readTable, score: readScore };
