import { cardLabel, isCard, SUIT_NAMES, SUITS } from '../../../shared/cards.ts';
import type { Card, Suit } from '../../../shared/cards.ts';
import type {
  Event,
  MickeyMantle,
  Refusal,
  View,
} from '../../../shared/games/mickey-mantle/types.ts';
import type { Snapshot } from '../../../shared/table.ts';
import { counted, listed } from '../../words/common.ts';
import type { Words } from '../room.ts';
import { explain } from './reasons.ts';

const THREE_SEATS = ['South', 'West', 'East'];
const FOUR_SEATS = ['South', 'West', 'North', 'East'];

export function seatName(seat: number, view: View): string {
  if (seat === view.seat) return 'You';
  return (view.counts.length === 3 ? THREE_SEATS : FOUR_SEATS)[seat] ?? '';
}

/** "You play", "West plays" */
function does(seat: number, verb: string, view: View): string {
  return `${seatName(seat, view)} ${verb}${seat === view.seat ? '' : 's'}`;
}

const labels = (cards: readonly Card[], joiner?: string) => listed(cards.map(cardLabel), joiner);

export function pileText(suit: Suit, view: View): string {
  const { cards, open } = view.piles[suit];
  const ends = cards.filter((_, place) => place === 0 || place === cards.length - 1);
  const down = ends.map(cardLabel).join(' to ') || 'not opened';
  const next = open.length > 0 ? `next ${labels(open, 'or')}` : 'complete';
  return `${SUIT_NAMES[suit]}: ${down}, ${next}`;
}

export function handText(seat: number, view: View): string {
  const cards = view.hands[seat];
  const count = `${seatName(seat, view)}: ${counted(view.counts[seat] ?? 0, 'card')}`;
  return cards?.length ? `${count}, ${labels(cards)}` : count;
}

function status({ view, phase, legalMoves }: Snapshot<MickeyMantle>): string {
  if (legalMoves.includes('skip')) return 'You have no card to play, so your turn is skipped.';
  if (phase === 'deciding') {
    const cards = legalMoves.filter(isCard);
    const choice = cards.length > 4 ? `one of ${cards.length} raised cards` : labels(cards, 'or');
    return `Your turn: play ${choice}.`;
  }
  if (view.toAct === view.seat) return 'The expert is playing your turn…';
  const name = seatName(view.toAct ?? 0, view);
  return phase === 'waiting' ? `${name} is next. Press Enter to continue.` : `${name} is playing…`;
}

function event(happened: Event, view: View): string {
  switch (happened.type) {
    case 'played':
      return `${does(happened.seat, 'play', view)} ${cardLabel(happened.card)}`;
    case 'skipped':
      return does(happened.seat, 'skip', view);
    case 'won':
      return does(happened.seat, 'win', view);
  }
}

function refusal(refused: Refusal): string {
  switch (refused.code) {
    case 'game-over':
      return 'The game is over.';
    case 'unknown-move':
      return 'That is not a card. Try 7C or “seven of clubs”, or r for a random card.';
    case 'several-cards':
      return 'Play one card at a time.';
    case 'must-play':
      return 'You have a card to play.';
    case 'already-played':
      return `The ${cardLabel(refused.card)} is already on the table.`;
    case 'not-in-hand':
      return `The ${cardLabel(refused.card)} is not in your hand.`;
    case 'needs-neighbour':
      return `The ${cardLabel(refused.card)} needs the ${labels(refused.needs, 'or the')} first.`;
  }
}

function readHand(view: View): string {
  if (view.seat === null) return 'You are watching, and hold no cards.';
  const open = SUITS.flatMap((suit) => view.piles[suit].open);
  const playable = open.filter((card) => view.hands[view.seat ?? 0]?.includes(card));
  return `${handText(view.seat, view)}. Playable: ${labels(playable) || 'none'}.`;
}

export const words: Words<MickeyMantle> = {
  status,
  proceed: () => 'Continue',
  event,
  refusal,
  move: (move) => (isCard(move) ? `Play ${cardLabel(move)}` : 'Skip'),
  reason: explain,
  ending: (view) => `${does(view.winner ?? 0, 'win', view)}${view.winner === view.seat ? '!' : ''}`,
  readOut: {
    hand: readHand,
    table: (view) => SUITS.map((suit) => `${pileText(suit, view)}.`).join(' '),
    score: (view) =>
      view.counts
        .map((count, seat) => `${seatName(seat, view)}: ${counted(count, 'card')}.`)
        .join(' '),
  },
  chanceOf: 'Chance of winning',
  chances: () => 'The chance of winning the game, against opponents as strong as Normal.',
  placeholder: 'Type a move: 7C, r',
};
