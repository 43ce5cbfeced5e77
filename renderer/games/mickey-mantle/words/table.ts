import { cardLabel, SUITS, type Card, type Suit } from '../../../../shared/cards.ts';
import { ruledOut } from '../../../../shared/games/mickey-mantle/skips.ts';
import type { View } from '../../../../shared/games/mickey-mantle/types.ts';
import { listed, t } from '../../../../shared/words/index.ts';
import { paragraph, sentence } from '../../../words/common.ts';
import { seatsFromViewer } from '../seats.ts';

const THREE_SEATS = ['south', 'west', 'east'] as const;
const FOUR_SEATS = ['south', 'west', 'north', 'east'] as const;

/** A seat is named for where it lies on the screen. */
export function seatName(seat: number, view: View): string {
  if (seat === view.seat) return t('mickey-mantle.seat.you');
  const points = view.counts.length === 3 ? THREE_SEATS : FOUR_SEATS;
  return t(`mickey-mantle.seat.${points[seatsFromViewer(view).indexOf(seat)] ?? 'south'}`);
}

export const labels = (cards: readonly Card[], joiner?: 'or') =>
  listed(cards.map(cardLabel), joiner);

export function pileText(suit: Suit, view: View): string {
  const { cards, open } = view.piles[suit];
  return t('mickey-mantle.pile', {
    suit: t(`suit.${suit}`),
    laid: cards.length,
    low: labels(cards.slice(0, 1)),
    high: labels(cards.slice(-1)),
    open: open.length,
    next: labels(open, 'or'),
  });
}

const countOf = (seat: number, view: View) => ({
  name: seatName(seat, view),
  count: view.counts[seat] ?? 0,
});

export function handText(seat: number, view: View): string {
  const cards = view.hands[seat];
  return cards?.length
    ? t('mickey-mantle.hand-shown', { ...countOf(seat, view), cards: labels(cards) })
    : t('mickey-mantle.hand', countOf(seat, view));
}

export function ruledOutText(seat: number, view: View): string {
  const cards = ruledOut(seat, view);
  const name = seatName(seat, view);
  return t('mickey-mantle.ruled-out', { name, count: cards.length, cards: labels(cards, 'or') });
}

function readHand(view: View): string {
  const { seat, piles, hands } = view;
  if (seat === null) return t('mickey-mantle.read.watching');
  const open = SUITS.flatMap((suit) => piles[suit].open);
  const playable = open.filter((card) => hands[seat]?.includes(card));
  return t('mickey-mantle.read.hand', {
    hand: handText(seat, view),
    count: playable.length,
    cards: labels(playable),
  });
}

function readTable(view: View): string {
  return paragraph(...SUITS.map((suit) => sentence(pileText(suit, view))));
}

function readScore(view: View): string {
  const counts = seatsFromViewer(view).map((seat) => t('mickey-mantle.hand', countOf(seat, view)));
  return paragraph(...counts.map(sentence));
}

export const readOut = { hand: readHand, table: readTable, score: readScore };
