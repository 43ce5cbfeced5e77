import type { GenericSchema } from 'valibot';

export const LEVELS = ['easy', 'normal', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** The shapes in which one game speaks to the renderer. All are plain JSON. */
export interface GameTypes {
  options: unknown;
  view: unknown;
  /** Something that happened. It holds only what every seat may know. */
  event: { type: string };
  refusal: { code: string };
  /** Why the coach likes a move. */
  reason: { code: string };
  /** What a move would do, shown before it is made. `never` for a game without previews. */
  preview: unknown;
}

/** What the coach makes of one move. */
export interface Choice {
  move: string;
  /** The chance of winning after it, from 0 to 1. */
  chance: number;
  /** The expected score after it, where the game has one. */
  score?: number;
  /** How far it trails the best move, in the advice's measure. */
  cost: number;
  /** The standard error of `cost`. */
  error: number;
}

export interface Advice<Reason = GameTypes['reason']> {
  /** What the choices are ranked by. */
  measure: 'chance' | 'score';
  /** Best first, never empty. */
  choices: Choice[];
  reason: Reason;
}

/** A line of the statistics window, totalled over one tally of the game's results. */
export interface Figure {
  label: string;
  tally: string;
  total: 'sum' | 'mean' | 'max';
  caption: string;
}

/** What a finished game adds to the record. */
export interface Result {
  won: boolean;
  score: number;
  /** The numbers that the game's figures total. One that does not apply is left out. */
  tallies: Record<string, number>;
}

/** What both processes know about a game, apart from its rules. */
export interface GameInfo<Options = unknown> {
  title: string;
  optionsSchema: GenericSchema<unknown, Options>;
  /** Where the New Game dialog starts, and what the daily deal is played with. */
  defaultOptions: Options;
  /** A solo game has no opponents, and so no level. */
  solo: boolean;
  /** Whether the computers play every seat. */
  isWatched(options: Options): boolean;
  /** What results are grouped under, such as "4 seats". */
  variant(options: Options): string;
  /** What the variants are, such as "Table size". */
  variantLabel: string;
  /** The variants, if they are too unlike to share a win rate, a streak or a chart. */
  separateVariants?: readonly string[];
  /** What a result's score is, such as "Cards left". */
  scoreLabel: string;
  figures: readonly Figure[];
}
