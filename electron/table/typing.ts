import { LONGEST_TYPED_MOVE } from '../../shared/table.ts';
import { PLAYER } from '../games/contract.ts';
import { tidy } from '../games/typed-text.ts';
import { refuse, type Answer } from './refusals.ts';
import type { Table } from './table.ts';

const CONTINUE_WORDS = ['continue', 'done'];

const TABLE_WORDS = new Map<string, (table: Table) => Answer>([
  ['r', (table) => table.random()],
  ['random', (table) => table.random()],
  ['random card', (table) => table.random()],
  ['undo', (table) => table.undo()],
  ['redo', (table) => table.redo()],
  ['hint', (table) => table.askHint()],
]);

/** Carries out what was typed in the move box. Text that only selects cards gives their places. */
export function obeyTyped(table: Table, typed: string, selection: number[]): Answer | number[] {
  if (typed.length > LONGEST_TYPED_MOVE) return refuse('too-long');

  const words = tidy(typed);
  const obey = TABLE_WORDS.get(words);
  if (obey) return obey(table);

  const isContinue = typed.trim() === '' || CONTINUE_WORDS.includes(words);
  if (isContinue && table.phase !== 'deciding') return table.proceed();
  // Tidying leaves nothing of "...", which must not pass for Continue.
  if (!isContinue && words === '') return refuse('only-punctuation');

  const refusal = table.outOfTurn();
  if (refusal) return refusal;

  const { sitting } = table;
  // Enter alone may play the selected cards, which nobody means by "done".
  const text = isContinue && selection.length === 0 ? '' : typed;
  const reading = sitting.rules.readMove(sitting.viewOf(PLAYER), text, selection);
  if (reading.kind === 'refusal') return { by: 'rules', refusal: reading.refusal };
  return reading.kind === 'move' ? table.move(reading.move) : reading.selection;
}
