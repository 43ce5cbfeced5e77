import type { Position } from '../../../../shared/games/malatro/types.ts';
import type { Phrase } from '../../../../shared/words/messages.ts';
import { bossOf, finishOf, jokerOf } from '../editions/index.ts';
import type { Powers } from '../pieces/joker.ts';

export type Row = Pick<Position, 'edition' | 'jokers' | 'bossId' | 'kit'>;

/** A joker as it scores. One that copies has the powers and count of its model. */
export interface Scorer {
  slot: number;
  name: Phrase;
  powers: Powers;
  count: number;
}

export function isDisabled(row: Row, slot: number): boolean {
  const boss = bossOf(row, row.bossId);
  const owned = row.jokers[slot];
  if (!boss || !owned) return false;
  if (boss.disablesSlot !== undefined && row.jokers.at(boss.disablesSlot) === owned) return true;
  return boss.disablesRarity === jokerOf(row, owned.id).rarity;
}

export const workingJokers = (row: Row) => row.jokers.filter((_, slot) => !isDisabled(row, slot));

function modelFor(row: Row, slot: number, visited: readonly number[] = []) {
  const owned = row.jokers[slot];
  if (!owned || isDisabled(row, slot) || visited.includes(slot)) return null;
  const joker = jokerOf(row, owned.id);
  if (joker.copies) return modelFor(row, slot + joker.copies, [...visited, slot]);
  return { powers: joker, count: owned.count };
}

export function lineupOf(row: Row): Scorer[] {
  return row.jokers.flatMap(({ id, finish }, slot) => {
    const model = modelFor(row, slot);
    if (!model) return [];
    const scorer = { slot, name: jokerOf(row, id).name, ...model };
    return finish && finishOf(row, finish).echoes ? [scorer, scorer] : [scorer];
  });
}
