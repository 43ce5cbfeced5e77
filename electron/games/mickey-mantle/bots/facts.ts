// What playing a card would do, as far as the player can check it on the table.
import { DECK, rankOf, suitOf, type Card } from '../../../../shared/cards.ts';
import { fits, neighboursNeeded } from '../../../../shared/games/mickey-mantle/piles.ts';
import type { Goal, Idleness, Layout, View } from '../../../../shared/games/mickey-mantle/types.ts';
import { ownHand } from '../view.ts';

const after = (card: Card, { history, house }: View): Layout => ({
  history: [...history, card],
  house,
});

/** The cards of this one's suit that are in other hands. */
function unseenMates(card: Card, seen: View): Card[] {
  const known = [...ownHand(seen), ...seen.history];
  return DECK.filter((other) => suitOf(other) === suitOf(card) && !known.includes(other));
}

/** How many cards in other hands can never be played without this one. */
export function blockedBy(gate: Card, seen: View): number {
  const waits = (card: Card): boolean => {
    const needs = neighboursNeeded(card, seen.house);
    return needs.length > 0 && needs.every((need) => need === gate || waits(need));
  };
  return unseenMates(gate, seen).filter(waits).length;
}

const madePlayable = (card: Card, seen: View, among: Card[]) =>
  among.filter((other) => !fits(other, seen) && fits(other, after(card, seen)));

/** The cards in other hands that become playable at once. */
export const openedBy = (card: Card, seen: View): Card[] =>
  madePlayable(card, seen, unseenMates(card, seen));

/** The player's own cards that do. */
export const freedBy = (card: Card, seen: View): Card[] => madePlayable(card, seen, ownHand(seen));

/** The fewest cards from other hands that must go down before this one can, and by which way. */
function wayTo(card: Card, seen: View): { way: Card[]; waits: number } {
  if (fits(card, seen)) return { way: [], waits: 0 };
  return neighboursNeeded(card, seen.house)
    .map((need) => {
      const { way, waits } = wayTo(need, seen);
      return { way: [...way, need], waits: waits + Number(!ownHand(seen).includes(need)) };
    })
    .reduce((best, one) => (one.waits < best.waits ? one : best));
}

/** Of the player's cards whose way starts with this one, that which waits longest for the others. */
export function goalOf(played: Card, seen: View): Goal | null {
  const goals = ownHand(seen).flatMap((card) => {
    const { way, waits } = wayTo(card, seen);
    return way.includes(played) && waits > 0 ? [{ card, waits }] : [];
  });
  return goals.sort((a, b) => b.waits - a.waits)[0] ?? null;
}

/** The player's cards further out from the seven than this one, nearest first. An ace is last. */
export function heldBeyond(card: Card, seen: View): Card[] {
  const needing = (gate: Card): Card[] =>
    DECK.filter((other) => neighboursNeeded(other, seen.house).includes(gate)).flatMap((other) => [
      other,
      ...needing(other),
    ]);
  const beyond = [...new Set(needing(card))].filter((other) => ownHand(seen).includes(other));
  return beyond.toSorted((a, b) => Number(rankOf(a) === 'A') - Number(rankOf(b) === 'A'));
}

/** For a card without a goal. */
export function idlenessOf(played: Card, seen: View): Idleness {
  const card = heldBeyond(played, seen).at(-1);
  if (!card) return { why: 'none' };
  return { why: wayTo(card, seen).way.includes(played) ? 'in-run' : 'other-end', card };
}
