import type { SetId } from '../../../../shared/games/malatro/info.ts';
import type {
  Combination,
  Description,
  Bonus,
  Face,
  Family,
  JokerId,
  Rarity,
} from '../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../shared/games/malatro/types.ts';
import { phrase, type Phrase } from '../../../../shared/words/messages.ts';
import type { Shapes } from '../scoring/combinations.ts';
import type { Extras, Gain, Play } from '../scoring/gains.ts';
import type { Rule } from './rule.ts';

/** What can make a joker grow or fade. */
export type Happening =
  | { type: 'play'; combination: Combination; size: number; isRepeat: boolean }
  | { type: 'discard'; size: number }
  | { type: 'round'; isBoss: boolean; discardsLeft: number }
  | { type: 'skip' | 'reroll' | 'pack' | 'charm' | 'sale' | 'level' };

/**
 * What a joker does. Card hooks see one card and `onPlay` sees none, which lets the adviser
 * work every joker into its tables without knowing any of them.
 */
export interface Powers {
  text(count: number): Phrase;
  onCard?(face: Face): Gain | null;
  onHeld?(face: Face): Gain | null;
  onPlay?(play: Play, count: number): Gain | null;
  repeats?(face: Face): boolean;
  /** A joker that starts with a count is spent when it reaches 0. */
  startingCount?: number;
  /** How much the count changes. */
  growth?(happening: Happening, count: number): number;
  /** What it gives as things stand, whatever is played. */
  value?(play: Play, count: number): Bonus;
  /** Its drawback, or any other change that it makes to the game. It is never copied. */
  rule?: Rule;
  /** Money paid when a blind is beaten. */
  income?(position: Position): number;
  bends?: Partial<Shapes>;
  extras?: Extras;
  /** The same, where they depend on its count. */
  extrasAt?(count: number): Extras;
  /** The neighbour whose scoring it copies: 1 to the right, -1 to the left. */
  copies?: 1 | -1;
}

export interface Joker extends Omit<Description<JokerId>, 'text'>, Powers {
  family: Family;
  rarity: Rarity;
  /** It is offered only while this set is in play. */
  set?: SetId;
}

/** Declares a joker of one family. */
export function familyOf(family: Family) {
  return (id: JokerId, rarity: Rarity, art: Joker['art'], powers: Powers): Joker => {
    return { id, name: phrase(`joker.${id}`), family, rarity, art, ...powers };
  };
}

/** Whether its count is growth that it has gained, and that adds to a play. */
export const isGrower = ({ growth, startingCount, value }: Powers): boolean =>
  Boolean(growth && value) && startingCount === undefined;
