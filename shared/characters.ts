import type { Level } from './contract.ts';

interface Character {
  level: Level;
}

const cast = {
  hedgehog: { level: 'easy' },
  duck: { level: 'easy' },
  badger: { level: 'normal' },
  squirrel: { level: 'normal' },
  hare: { level: 'normal' },
  wolf: { level: 'normal' },
  fox: { level: 'expert' },
  owl: { level: 'expert' },
} satisfies Record<string, Character>;

export type CharacterId = keyof typeof cast;

/** The computers that a custom table can seat. Their ids are stored with games. */
export const CHARACTERS: Record<CharacterId, Character> = cast;

export const CHARACTER_IDS = Object.keys(cast) as [CharacterId, ...CharacterId[]];
