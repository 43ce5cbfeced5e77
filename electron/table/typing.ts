import type { Action } from '../../shared/actions.ts';
import { LONGEST_TYPED_MOVE, type Refusal } from '../../shared/table.ts';
import { tidy } from '../games/typed-text.ts';
import { refuse } from './refusals.ts';

const TABLE_WORDS = new Map<string, Action>([
  ['r', { type: 'random' }],
  ['random', { type: 'random' }],
  ['random card', { type: 'random' }],
  ['undo', { type: 'undo' }],
  ['redo', { type: 'redo' }],
  ['hint', { type: 'hint' }],
  ['show', { type: 'lift' }],
]);

const CONTINUE_WORDS = ['continue', 'done'];

/** What typed text means in every game. Null if it is for the game's own rules to read. */
export function readTableWords(typed: string, hasChosenCards: boolean): Action | Refusal | null {
  if (typed.length > LONGEST_TYPED_MOVE) return refuse('too-long');
  const words = tidy(typed);
  if (words === '') return refuse('only-punctuation');
  // Enter alone may play the selected cards, which nobody means by "done".
  if (CONTINUE_WORDS.includes(words) && !hasChosenCards) return { type: 'continue', selection: [] };
  return TABLE_WORDS.get(words) ?? null;
}
