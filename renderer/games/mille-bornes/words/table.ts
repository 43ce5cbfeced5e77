import { FAMILIES, type Card } from '../../../../shared/games/mille-bornes/cards.ts';
import type { Car, Hand, Pair, View } from '../../../../shared/games/mille-bornes/types.ts';
import { listed, t } from '../../../../shared/words/index.ts';
import { paragraph, sentence } from '../../../words/common.ts';
import { farSeat, nearSeat, seatsFromViewer } from '../seats.ts';
import { nameOf, namesOf } from './cards.ts';

/** "You 1,250, Computer 400" */
export function bothScores(points: Pair<number>, view: View): string {
  return t('mille-bornes.both-scores', {
    own: points[nearSeat(view)],
    theirs: points[farSeat(view)],
  });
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

export function computerHandText(view: View): string {
  const hand = view.hands[farSeat(view)];
  return t('mille-bornes.their-hand', {
    count: hand.count + Number(hand.hasDrawn),
    shown: Boolean(hand.cards?.length),
    cards: namesOf(heldCards(hand)),
  });
}

export function roadText(view: View): string {
  const [one, other] = view.cars;
  return t('mille-bornes.road', {
    target: view.target,
    scores: bothScores([one.miles, other.miles], view),
  });
}

function readHand(view: View): string {
  const { cards, drawn } = view.hands[nearSeat(view)];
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
  const cars = seatsFromViewer(view).flatMap((seat) => [
    t('mille-bornes.car', { you: seat === nearSeat(view) }),
    ...Object.values(pileTexts(view.cars[seat])),
  ]);
  const common = [computerHandText(view), drawPileText(view), discardPileText(view)];
  return paragraph(...[roadText(view), ...cars, ...common].map(sentence));
}

function readScore(view: View): string {
  const { handNumber, sheet } = view;
  return t('mille-bornes.read.score', {
    hand: handNumber,
    scores: bothScores(sheet.hand, view),
    totals: bothScores(sheet.match, view),
  });
}

export const readOut = { hand: readHand, table: readTable, score: readScore };
