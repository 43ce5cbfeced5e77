import { CARD_NAMES, FAMILIES } from '../../../../shared/games/mille-bornes/cards.ts';
import type { Card, Pile } from '../../../../shared/games/mille-bornes/cards.ts';
import type {
  Car,
  Hand,
  ScoreLine,
  Seat,
  View,
} from '../../../../shared/games/mille-bornes/types.ts';
import { counted, figure, listed } from '../../../words/common.ts';
import { namesOf } from './cards.ts';

export const SEATS = [0, 1] as const;
export const SEAT_NAMES = ['You', 'Computer'] as const;

export const PILE_NAMES: Record<Pile, string> = {
  battle: 'your battle pile',
  speed: 'your speed pile',
  distance: 'your distance piles',
  safeties: 'your safety area',
  'their-battle': 'their battle pile',
  'their-speed': 'their speed pile',
  'their-distance': 'their distance piles',
  'their-safeties': 'their safety area',
};

export const LINE_NAMES: Record<ScoreLine, string> = {
  miles: 'Miles',
  coups: 'Coups fourrés',
  safeties: 'Safeties',
  'all-safeties': 'All four safeties',
  trip: 'Trip completed',
  'delayed-action': 'Delayed action',
  'safe-trip': 'Safe trip',
  'shut-out': 'Shut-out',
  extension: 'Extension',
};

/** "You play", "Computer plays" */
export function does(seat: Seat, verb: string): string {
  const ending = /(ch|ss)$/.test(verb) ? 'es' : 's';
  return `${SEAT_NAMES[seat]} ${verb}${seat === 0 ? '' : ending}`;
}

/** "You 1,250, Computer 400" */
export function bothScores(points: readonly [number, number]): string {
  return SEATS.map((seat) => `${SEAT_NAMES[seat]} ${figure(points[seat])}`).join(', ');
}

export function heldCards({ cards, drawn }: Hand): Card[] {
  return [...(cards ?? []), ...(drawn ? [drawn] : [])];
}

export function conditionOf({ rolling, hazard }: Car): string {
  if (rolling) return 'Rolling';
  return hazard && hazard !== 'stop' ? CARD_NAMES[hazard] : 'Needs Roll';
}

/** What a halted car needs: "Flat Tire: play Spare Tire, then Roll". */
export function wayBack({ hazard, needsRoll }: Car): string {
  if (hazard === null || hazard === 'stop') return 'Stopped: play Roll';
  const remedy = CARD_NAMES[FAMILIES[hazard].remedy];
  return `${CARD_NAMES[hazard]}: play ${remedy}${needsRoll ? ', then Roll' : ''}`;
}

function topOf(pile: readonly Card[]): string {
  const top = pile.at(-1);
  return top ? `${CARD_NAMES[top]} on top` : 'empty';
}

/** Each of a car's piles, for screen readers. */
export function pileTexts(car: Car) {
  const safeties = car.safeties.map(
    ({ card, coup }) => CARD_NAMES[card] + (coup ? ' by coup fourré' : ''),
  );
  const driven = car.distance.length > 0 ? `, from ${listed(car.distance)}` : '';
  return {
    battle: `Battle pile: ${topOf(car.battle)}, ${car.rolling ? 'rolling' : 'stopped'}`,
    speed: `Speed pile: ${topOf(car.speed)}, ${car.limited ? 'limited to 50' : 'no limit'}`,
    distance: `Distance: ${car.miles} miles${driven}`,
    safeties: `Safeties: ${listed(safeties) || 'none'}`,
  };
}

export function drawPileText({ drawCount, nextDraw }: View): string {
  const next = nextDraw ? `, ${CARD_NAMES[nextDraw]} next` : '';
  return `Draw pile: ${counted(drawCount, 'card')}${next}`;
}

export const discardPileText = ({ discards }: View) => `Discard pile: ${topOf(discards)}`;

export function computerHandText({ hands: [, hand] }: View): string {
  const count = `Computer’s hand: ${counted(hand.count + Number(hand.hasDrawn), 'card')}`;
  return hand.cards?.length ? `${count}, ${namesOf(heldCards(hand))}` : count;
}

export function roadText({ cars, target }: View): string {
  return `The race is to ${target} miles: ${bothScores([cars[0].miles, cars[1].miles])}`;
}

function readHand({ hands: [{ cards, drawn }], playable }: View): string {
  const justDrawn = drawn ? ` Just drawn: ${CARD_NAMES[drawn]}.` : '';
  const held = namesOf(cards ?? []) || 'empty';
  return `Your hand: ${held}.${justDrawn} Playable: ${namesOf(playable) || 'none'}.`;
}

function readTable(view: View): string {
  const cars = SEATS.flatMap((seat) => [
    seat === 0 ? 'Your car' : 'The computer’s car',
    ...Object.values(pileTexts(view.cars[seat])),
  ]);
  const common = [computerHandText(view), drawPileText(view), discardPileText(view)];
  return `${[roadText(view), ...cars, ...common].join('. ')}.`;
}

function readScore({ handNumber, sheet }: View): string {
  return `Hand ${handNumber}: ${bothScores(sheet.hand)}. Match, with this hand: ${bothScores(sheet.match)}.`;
}

export const readOut = { hand: readHand, table: readTable, score: readScore };
