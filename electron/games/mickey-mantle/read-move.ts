import { isBetweenDeals } from '../../../shared/games/mickey-mantle/turns.ts';
import type { MickeyMantle, Move, View } from '../../../shared/games/mickey-mantle/types.ts';
import type { Reading } from '../contract.ts';
import { readCards, tidy } from '../typed-text.ts';
import { movesIn } from './view.ts';

const NEXT_WORDS = ['next', 'deal', 'next deal'];

/** Only the word "pass" ever spends one. */
function readWord(seen: View, text: string): Move | null {
  if (text.trim() === '') return isBetweenDeals(seen) ? 'next' : 'skip';
  const words = tidy(text);
  if (words === 'skip') return 'skip';
  if (words === 'pass') {
    return seen.house.passes === 0 || movesIn(seen).includes('skip') ? 'skip' : 'pass';
  }
  return seen.match && NEXT_WORDS.includes(words) ? 'next' : null;
}

export function readMove(seen: View, text: string): Reading<MickeyMantle> {
  const move = readWord(seen, text);
  if (move) return { kind: 'move', move };

  const [card, ...others] = readCards(tidy(text).replace(/^play /, '')) ?? [];
  if (!card) return { kind: 'refusal', refusal: { code: 'unknown-move' } };
  if (others.length > 0) return { kind: 'refusal', refusal: { code: 'several-cards' } };
  return { kind: 'move', move: card };
}
