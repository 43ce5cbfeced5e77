import type { Level } from './contract.ts';

/** From the weakest to the strongest, which is the order of a ladder's rungs. */
const LEVEL_OF = {
  hedgehog: 'easy',
  duck: 'easy',
  badger: 'normal',
  squirrel: 'normal',
  hare: 'normal',
  wolf: 'normal',
  fox: 'expert',
  owl: 'expert',
} satisfies Record<string, Level>;

/** These are stored with games. */
export type CharacterId = keyof typeof LEVEL_OF;

export const CHARACTER_IDS = Object.keys(LEVEL_OF) as [CharacterId, ...CharacterId[]];

/** A character who plays in their own way. */
export const characterSeat = (character: CharacterId) =>
  ({ kind: 'computer', level: LEVEL_OF[character], character }) as const;

/** Whose faces the plain computers of each level wear, in the order of their seats. */
export const FACES: Record<Level, readonly CharacterId[]> = {
  easy: ['duck', 'hedgehog', 'hare', 'squirrel', 'badger', 'wolf'],
  normal: ['badger', 'hare', 'wolf', 'squirrel', 'duck', 'fox'],
  expert: ['owl', 'fox', 'wolf', 'badger', 'hare', 'squirrel'],
};

/** What a character feels about something that everyone has seen. */
type Mood = 'pleased' | 'vexed' | 'won' | 'lost';

export interface Reaction {
  seat: number;
  mood: Mood;
  /** It is said even if someone has only just spoken. */
  isRare?: boolean;
}
