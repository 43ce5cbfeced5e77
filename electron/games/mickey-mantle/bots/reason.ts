import { DECK, isCard, type Card } from '../../../../shared/cards.ts';
import type { Move, Reason, View } from '../../../../shared/games/mickey-mantle/types.ts';
import { fits, neighboursNeeded } from '../../../../shared/games/mickey-mantle/piles.ts';
import { movesIn, ownHand } from '../view.ts';

/** Whether every way to `card` goes through `gate`. */
function waitsFor(card: Card, gate: Card): boolean {
  const needs = neighboursNeeded(card);
  return needs.length > 0 && needs.every((need) => need === gate || waitsFor(need, gate));
}

/** How many more cards must go down before this one can, by the shortest way. */
function distanceTo(card: Card, history: readonly Move[]): number {
  if (fits(card, history)) return 0;
  return 1 + Math.min(...neighboursNeeded(card).map((need) => distanceTo(need, history)));
}

function farthestOwnCard(seen: View, played: Card): Card | null {
  const before = (card: Card) => distanceTo(card, seen.history);
  const nearer = ownHand(seen).filter(
    (card) => distanceTo(card, [...seen.history, played]) < before(card),
  );
  return nearer.sort((a, b) => before(b) - before(a))[0] ?? null;
}

/** Facts about a move that the player can check on the table. */
export function reasonFor(seen: View, move: Move): Reason {
  const playable = movesIn(seen).filter(isCard);
  if (move === 'skip' || playable.length === 1) return { code: 'only-move', move };

  const known = new Set([...ownHand(seen), ...seen.history]);
  const stuck = DECK.filter((card) => !known.has(card) && !fits(card, seen.history));
  const gates = playable
    .filter((card) => card !== move)
    .map((card) => ({ card, blocks: stuck.filter((other) => waitsFor(other, card)).length }))
    .filter(({ blocks }) => blocks > 0);

  return {
    code: 'best-card',
    leadsTo: farthestOwnCard(seen, move),
    opens: stuck.filter((card) => fits(card, [move])),
    keeps: gates.sort((a, b) => b.blocks - a.blocks)[0] ?? null,
  };
}
