import type { Level, Style } from './contract.ts';

interface Character {
  level: Level;
  style?: Style;
}

const cast = {
  hedgehog: { level: 'easy' },
  duck: { level: 'easy' },
  badger: { level: 'normal' },
  squirrel: { level: 'normal', style: 'holds-back' },
  hare: { level: 'normal', style: 'always-extends' },
  wolf: { level: 'normal', style: 'hits-first' },
  fox: { level: 'expert' },
  owl: { level: 'expert' },
} satisfies Record<string, Character>;

export type CharacterId = keyof typeof cast;

/** The computers that a custom table can seat. Their ids are stored with games. */
export const CHARACTERS: Record<CharacterId, Character> = cast;

export const CHARACTER_IDS = Object.keys(cast) as [CharacterId, ...CharacterId[]];
