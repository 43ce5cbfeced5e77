import { DECK, isCard, rankOf, suitOf, type Card } from '../../../../shared/cards.ts';
import type { Move, Reason, View } from '../../../../shared/games/mickey-mantle/types.ts';
import { fits, neighboursNeeded } from '../piles.ts';
import { movesIn, ownHand } from '../view.ts';

/** Whether every way to `card` goes through `gate`. */
function waitsFor(card: Card, gate: Card): boolean {
  const needs = neighboursNeeded(card);
  return needs.length > 0 && needs.every((need) => need === gate || waitsFor(need, gate));
}

/** How many cards lie between this one and its seven, by the shortest way. */
function depthOf(card: Card): number {
  const needs = neighboursNeeded(card);
  return needs.length === 0 ? 0 : 1 + Math.min(...needs.map(depthOf));
}

function farthestOwnCard(seen: View, played: Card): Card | null {
  const waiting = ownHand(seen).filter((card) => !fits(card, seen.history));
  const behind = waiting.filter((card) => waitsFor(card, played));
  // An ace has two ways in, so any card of its suit brings it nearer by one of them.
  const ace = waiting.find((card) => rankOf(card) === 'A' && suitOf(card) === suitOf(played));
  return behind.sort((a, b) => depthOf(b) - depthOf(a))[0] ?? ace ?? null;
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
