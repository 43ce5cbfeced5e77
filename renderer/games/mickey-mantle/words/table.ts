import { SUITS, type Card, type Suit } from '../../../../shared/cards.ts';
import { heldBack, ruledOut } from '../../../../shared/games/mickey-mantle/skips.ts';
import type { View } from '../../../../shared/games/mickey-mantle/types.ts';
import { listed, t } from '../../../../shared/words/index.ts';
import type { KeyAfter } from '../../../../shared/words/messages.ts';
import { cardLabel } from '../../../words/cards.ts';
import { paragraph, sentence } from '../../../words/common.ts';
import { isSharedTable, isYou, nameAt } from '../../../words/seats.ts';
import { seatsFromViewer, standings } from '../seats.ts';

const POINTS: Record<number, KeyAfter<'mickey-mantle.seat.'>[]> = {
  3: ['south', 'west', 'east'],
  4: ['south', 'west', 'north', 'east'],
  5: ['south', 'west', 'north-west', 'north-east', 'east'],
  6: ['south', 'west', 'north-west', 'north', 'north-east', 'east'],
};

/** A seat without a name is called for where it lies on the screen, or lay before the table turned. */
export function seatName(seat: number, view: View): string {
  if (isYou(seat, view)) return t('mickey-mantle.seat.you');
  const place = isSharedTable() ? seat : seatsFromViewer(view).indexOf(seat);
  return nameAt(seat) ?? t(`mickey-mantle.seat.${POINTS[view.counts.length]?.[place] ?? 'south'}`);
}

export const who = (seat: number, view: View) => ({
  you: isYou(seat, view),
  name: seatName(seat, view),
});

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

/** What a seat's skips and passes show of its hand. */
export function inferenceText(seat: number, view: View): string {
  const name = seatName(seat, view);
  const lacks = ruledOut(seat, view);
  const own = view.seat === null ? null : view.hands[view.seat];
  const holds = heldBack(seat, view).filter((card) => !own?.includes(card));
  return paragraph(
    (lacks.length > 0 || holds.length === 0) &&
      t('mickey-mantle.ruled-out', { name, count: lacks.length, cards: labels(lacks, 'or') }),
    holds.length > 0 &&
      t('mickey-mantle.held-back', { name, count: holds.length, cards: labels(holds, 'or') }),
  );
}

export const dealText = ({ match, counts }: View): string =>
  t('mickey-mantle.deal-of', { deal: match?.deal ?? 1, deals: counts.length });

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

function readSeat(seat: number, view: View): string {
  return view.house.passes > 0
    ? t('mickey-mantle.hand-and-passes', {
        ...countOf(seat, view),
        passes: view.passesLeft[seat] ?? 0,
      })
    : t('mickey-mantle.hand', countOf(seat, view));
}

function totalsText(view: View): string {
  const totals = standings(view).map((seat) =>
    t('mickey-mantle.total-of', {
      name: seatName(seat, view),
      total: view.match?.totals[seat] ?? 0,
    }),
  );
  return t('mickey-mantle.totals', { totals: listed(totals) });
}

function readScore(view: View): string {
  const seats = seatsFromViewer(view).map((seat) => readSeat(seat, view));
  const match = view.match ? [dealText(view), totalsText(view)] : [];
  return paragraph(...[...seats, ...match].map(sentence));
}

export const readOut = { hand: readHand, table: readTable, score: readScore };
