import { COMBINATION_NAMES } from '../../../../shared/games/malatro/pieces.ts';
import type {
  Combination,
  Description,
  Effect,
  Face,
  Family,
  Rarity,
} from '../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../shared/games/malatro/types.ts';
import type { CardKind } from '../scoring/card-kinds.ts';
import { includes, type Shapes } from '../scoring/combinations.ts';
import { gainText, scaled, type Extras, type Gain, type Play } from '../scoring/effects.ts';

/** What can make a joker grow or fade. */
export type Happening =
  { type: 'play'; combination: Combination } | { type: 'discard' } | { type: 'round' };

/**
 * What a joker does. Card hooks see one card and `onPlay` sees none, which lets the adviser
 * work every joker into its tables without knowing any of them.
 */
export interface Powers {
  text(count: number): string;
  onCard?(face: Face): Gain | null;
  onHeld?(face: Face): Gain | null;
  onPlay?(play: Play, count: number): Gain | null;
  repeats?(face: Face): boolean;
  /** A joker that starts with a count is spent when it reaches 0. */
  startingCount?: number;
  /** How much the count changes. */
  growth?(happening: Happening): number;
  /** Money paid when a blind is beaten. */
  income?(position: Position): number;
  bends?: Partial<Shapes>;
  extras?: Extras;
  /** The neighbour whose scoring it copies: 1 to the right, -1 to the left. */
  copies?: 1 | -1;
}

export interface Joker extends Omit<Description, 'text'>, Powers {
  family: Family;
  rarity: Rarity;
}

/** Declares a joker of one family. Its id is its name in lower case, with hyphens. */
export function familyOf(family: Family) {
  return (name: string, rarity: Rarity, art: Joker['art'], powers: Powers): Joker => {
    const id = name
      .toLowerCase()
      .replace(/ joker$/, '')
      .replaceAll(' ', '-');
    return { id, name, family, rarity, art, ...powers };
  };
}

// Each of these makes a joker's text and its hook from the same numbers.

export function always(gain: Gain): Powers {
  return { text: () => gainText(gain), onPlay: () => gain };
}

export function when(condition: string, holds: (play: Play) => boolean, gain: Gain): Powers {
  return {
    text: () => `${gainText(gain)} ${condition}`,
    onPlay: (play) => (holds(play) ? gain : null),
  };
}

/** "a flush", "three of a kind" */
export function combinationPhrase(combination: Combination): string {
  const name = COMBINATION_NAMES[combination].toLowerCase();
  return /^(two|three|four) /.test(name) ? name : `a ${name}`;
}

export function ifIncludes(part: Combination, gain: Gain): Powers {
  const condition = `if the play includes ${combinationPhrase(part)}`;
  return when(condition, (play) => includes(play.combination, part), gain);
}

export function forEvery(noun: string, howMany: (play: Play) => number, effect: Effect): Powers {
  return {
    text: () => `${gainText(effect)} for each ${noun}`,
    onPlay: (play) => (howMany(play) > 0 ? scaled(effect, howMany(play)) : null),
  };
}

export function eachCounting(kind: CardKind, gain: Gain): Powers {
  return {
    text: () => `${gainText(gain)} for each counting ${kind.noun}`,
    onCard: (face) => (kind.has(face) ? gain : null),
  };
}
