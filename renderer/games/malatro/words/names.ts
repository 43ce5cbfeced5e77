import { cardLabel } from '../../../../shared/cards.ts';
import { parseMove } from '../../../../shared/games/malatro/moves.ts';
import type { Face, HandCard, Step } from '../../../../shared/games/malatro/pieces.ts';
import type { View } from '../../../../shared/games/malatro/types.ts';
import { counted, figure, listed } from '../../../words/common.ts';
import { sorted } from '../sorting.ts';

export const dollars = (amount: number) => `$${figure(amount)}`;

/** A multiplier keeps its fraction until it is too large for that to matter. */
export function factor(value: number): string {
  return value.toLocaleString('en-GB', { maximumFractionDigits: value < 1000 ? 2 : 0 });
}

/** "35 × 4" */
export function product({ chips, mult }: { chips: number; mult: number }): string {
  return `${figure(chips)} × ${factor(mult)}`;
}

/** "K♥", "K♥ (fiery)" */
export function faceLabel({ card, enhancement }: Face): string {
  return enhancement ? `${cardLabel(card)} (${enhancement})` : cardLabel(card);
}

/** "K♥ 9♠ and 2 face-down cards" */
export function cardList(cards: readonly { face: Face | null }[]): string {
  const shown = cards.flatMap(({ face }) => (face ? [faceLabel(face)] : []));
  const hidden = cards.length - shown.length;
  return listed([shown.join(' '), hidden ? counted(hidden, 'face-down card') : ''].filter(Boolean));
}

export const faceList = (faces: readonly Face[]) => faces.map(faceLabel).join(' ');

/** A card of the hand with all that is special about it. */
export function handCardText({ face, faceDown, silenced }: HandCard, { run }: View): string {
  if (!face) return 'face-down card';
  const power = face.enhancement && run?.enhancements[face.enhancement].text;
  const notes = [power, faceDown && 'face down', silenced && 'silenced by the boss'];
  return [faceLabel(face), ...notes].filter(Boolean).join(', ');
}

const NOTES = { again: 'again', silenced: 'silenced', missed: 'no luck' };

export interface Gain {
  kind: 'chips' | 'mult' | 'times' | 'money' | 'note';
  text: string;
}

/** What one step of the scoring does, part by part. */
export function gainsOf({ effect: { chips, mult, times, money }, note }: Step): Gain[] {
  const gains: Gain[] = [];
  if (chips) gains.push({ kind: 'chips', text: `+${figure(chips)} chips` });
  if (mult) gains.push({ kind: 'mult', text: `+${factor(mult)} mult` });
  if (times !== undefined) gains.push({ kind: 'times', text: `×${factor(times)} mult` });
  if (money)
    gains.push({ kind: 'money', text: (money > 0 ? '+' : '−') + dollars(Math.abs(money)) });
  return gains.length > 0 ? gains : [{ kind: 'note', text: note ? NOTES[note] : 'nothing yet' }];
}

function purchaseName(place: number, picks: readonly number[], { run }: View): string {
  const offer = run?.shop?.offers[place];
  if (offer?.kind !== 'change') return `Buy ${offer?.name ?? 'an offer'}`;
  const picked = offer.cards.filter((_, index) => picks.includes(index));
  return `Buy ${offer.name} for ${faceList(picked)}`;
}

export function moveName(text: string, view: View): string {
  const move = parseMove(text);
  const jokerAt = (slot: number) => view.jokers[slot]?.name ?? 'a joker';
  switch (move?.verb) {
    case 'play':
    case 'discard': {
      const cards = view.hand.filter((_, place) => move.places.includes(place));
      return `${move.verb === 'play' ? 'Play' : 'Discard'} ${cardList(sorted(cards, 'rank'))}`;
    }
    case 'add':
      return `Take ${view.jokerChoices.find(({ id }) => id === move.joker)?.name ?? 'a joker'}`;
    case 'remove':
      return `Put back ${jokerAt(move.slot)}`;
    case 'sell':
      return `Sell ${jokerAt(move.slot)}`;
    case 'move':
      return `Move ${jokerAt(move.from)} to place ${move.to + 1}`;
    case 'buy':
      return purchaseName(move.offer, move.picks, view);
    case 'reroll':
      return 'Reroll the shop';
    default:
      return view.phase === 'shop' ? 'Leave the shop' : 'Begin the round';
  }
}
