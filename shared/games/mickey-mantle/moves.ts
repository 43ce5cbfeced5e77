import { isCard } from '../../cards.ts';
import type { Move } from './types.ts';

/** Null if it is no move of this game. A move is its own notation, so it needs no formatter. */
export function parseMove(text: unknown): Move | null {
  return text === 'skip' || text === 'pass' || text === 'next' || isCard(text) ? text : null;
}
