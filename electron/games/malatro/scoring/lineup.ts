import type { Position } from '../../../../shared/games/malatro/types.ts';
import type { Phrase } from '../../../../shared/words/messages.ts';
import { bossOf, jokerOf } from '../editions/index.ts';
import type { Joker, Powers } from '../pieces/joker.ts';
import { PLAIN_SHAPES, type Shapes } from './combinations.ts';

export type Row = Pick<Position, 'edition' | 'jokers' | 'bossId'>;

/** A joker as it scores. One that copies has the powers and count of its model. */
export interface Scorer {
  slot: number;
  name: Phrase;
  powers: Powers;
  count: number;
}

export function isDisabled(row: Row, slot: number): boolean {
  return bossOf(row, row.bossId)?.disablesSlot === slot;
}

export function workingJokers(row: Row): Joker[] {
  return row.jokers.filter((_, slot) => !isDisabled(row, slot)).map(({ id }) => jokerOf(row, id));
}

function modelFor(row: Row, slot: number, visited: readonly number[] = []) {
  const owned = row.jokers[slot];
  if (!owned || isDisabled(row, slot) || visited.includes(slot)) return null;
  const joker = jokerOf(row, owned.id);
  if (joker.copies) return modelFor(row, slot + joker.copies, [...visited, slot]);
  return { powers: joker, count: owned.count };
}

export function lineupOf(row: Row): Scorer[] {
  return row.jokers.flatMap(({ id }, slot) => {
    const model = modelFor(row, slot);
    return model ? [{ slot, name: jokerOf(row, id).name, ...model }] : [];
  });
}

export function shapesOf(position: Position): Shapes {
  return workingJokers(position).reduce((shapes, joker) => ({ ...shapes, ...joker.bends }), {
    ...PLAIN_SHAPES,
    kickers: position.kickers,
  });
}
