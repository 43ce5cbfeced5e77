import type { MickeyMantle, View } from '../../../shared/games/mickey-mantle/types.ts';
import type { Reading } from '../contract.ts';
import { readCards, tidy } from '../typed-text.ts';

const SKIP_WORDS = ['skip', 'pass'];

export function readMove(_view: View, text: string): Reading<MickeyMantle> {
  const words = tidy(text);
  if (text.trim() === '' || SKIP_WORDS.includes(words)) return { kind: 'move', move: 'skip' };

  const [card, ...others] = readCards(words.replace(/^play /, '')) ?? [];
  if (!card) return { kind: 'refusal', refusal: { code: 'unknown-move' } };
  if (others.length > 0) return { kind: 'refusal', refusal: { code: 'several-cards' } };
  return { kind: 'move', move: card };
}
