import type { HandCard } from '../../../shared/games/malatro/pieces.ts';
import { hiderFor, silencerFor } from './in-force.ts';
import { accept, refuse, type Held, type Outcome, type State } from './state.ts';

export function handCardOf(state: State, { id, face, faceDown }: Held, open = false): HandCard {
  if (faceDown && !open) return { id, face: null, faceDown, silencedBy: null };
  return { id, face, faceDown, silencedBy: silencerFor(state)(face) };
}

/** How many cards this round has drawn. */
export const drawnInRound = ({ deck, pile, campaign }: State): number =>
  deck.length - (campaign?.resized ?? 0) - pile.length;

/** The only way for cards to enter the hand. */
export function draw(state: State, count: number): Outcome {
  const { hand, handSize, pile, drawn } = state;
  if (hand.length + count > handSize) return refuse({ code: 'too-many-cards', limit: handSize });

  const hides = hiderFor(state);
  const cards = pile.slice(0, count).map((face, index) => ({
    id: drawn + index,
    face,
    faceDown: hides?.(drawnInRound(state) + index + 1) ?? false,
  }));
  if (cards.length === 0) return accept(state);
  return accept(
    { ...state, hand: [...hand, ...cards], pile: pile.slice(count), drawn: drawn + cards.length },
    { type: 'drew', cards: cards.map((card) => handCardOf(state, card)) },
  );
}

export function refill(state: State): Outcome {
  return draw(state, state.handSize - state.hand.length);
}

/** Takes cards out of the hand, which turns them face up. */
export function spend(state: State, places: readonly number[]) {
  const cards = state.hand
    .filter((_, place) => places.includes(place))
    .map(({ id, face }) => ({ id, face }));
  const hand = state.hand.filter((_, place) => !places.includes(place));
  const spent = [...state.spent, ...cards.map(({ face }) => face)];
  return { cards, rest: { ...state, hand, spent } };
}
