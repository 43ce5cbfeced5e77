import type { GenericSchema } from 'valibot';
import type { GameWords, KeyAfter, Phrase } from './words/messages.ts';

export const LEVELS = ['easy', 'normal', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** A character's habit in one game: a code for that game's computer, its description, and how to meet it. */
export interface Style {
  code: string;
  text: Phrase;
  advice: Phrase;
}

/** `stepped` is turn by turn: the table waits for the player after each turn, skip and draw. */
export const PACES = ['stepped', 'automatic'] as const;
export type Pace = (typeof PACES)[number];

/** Joins moves that are judged together, when they are passed to `advise` as one. */
export const LINE_JOINT = ', ';

/** What a move turns on. Each has a name and a page in the catalogue. */
export type Idea = KeyAfter<'idea.'>;

/** What every reason has. */
export interface Compared {
  code: string;
  /** The move that it is set against: the one played, if that is worse, or else the next that is. */
  over?: string;
}

/** No move changes the result: it is a win, a loss, or left to luck alone. */
type Decided = 'won' | 'lost' | 'same';

/** The shapes in which one game speaks to the renderer. All are plain JSON. */
export interface GameTypes {
  options: unknown;
  view: unknown;
  /** Something that happened. It holds only what every seat may know. */
  event: { type: string };
  refusal: { code: string };
  /** Why the coach likes a move better than another. */
  reason: Compared;
  /** What a move would do, shown before it is made. `never` for a game without previews. */
  preview: unknown;
  /** What the player's games add up to, such as unlocks. `never` for a game without any. */
  career: unknown;
}

/** The one reason that the common search gives: the move won most often. */
export interface SearchReason extends Compared {
  code: 'playouts';
}

/** For a game without a coach, a preview or a career of its own. */
export interface PlainTypes extends GameTypes {
  reason: SearchReason;
  preview: never;
  career: never;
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

export interface Advice<Reason> {
  /** What the choices are ranked by. */
  measure: 'chance' | 'score';
  /** Best first, never empty. */
  choices: Choice[];
  /** Why the best move beats another. */
  reason: Reason;
  decided?: Decided;
  /** What that other move gets wrong. */
  idea?: Idea;
  /** All that a player could get wrong here. */
  pitfalls?: Idea[];
  /** The cost from which a move is a blunder here. The other grades are parts of it. */
  blunder: number;
  /** Where the chances are of winning a part, such as a blind: that of the whole game after it. */
  prize?: number;
}

/** A line of the statistics window, totalled over one tally of the game's results. */
export interface Figure {
  id: KeyAfter<'figure.'>;
  tally: KeyAfter<'tally.'>;
  total: 'sum' | 'mean' | 'max';
}

/** A table size, a rule set or a house rule. */
export type VariantPart = KeyAfter<'variant.'>;

/** What results are grouped under: its parts joined by '+', such as `5-seats+match`. */
export type Variant = string;

/** How one seat stands: what a finished game adds to the record. */
export interface Result {
  won: boolean;
  score: number;
  /** The numbers that the game's figures total. One that does not apply is left out. */
  tallies: Record<string, number>;
}

/** Its messages are `medal.<id>` and `medal-note.<id>`. */
export interface Medal {
  id: KeyAfter<'medal.'>;
  icon: string;
  goal: number;
}

/** A medal of one game, earned when a tally of its results adds up to the goal, or once reaches it. */
export interface TallyMedal extends Medal {
  tally: string;
  /** `kinds` counts the different values that it has had. */
  total: 'sum' | 'max' | 'kinds';
}

/** What both processes know about a game, apart from its rules. */
export interface GameInfo<Options> {
  /** Loads its messages in the language with this tag. */
  words(language: string): Promise<GameWords>;
  optionsSchema: GenericSchema<unknown, Options>;
  /** Where the New Game dialog starts, and what the daily deal is played with. */
  defaultOptions: Options;
  /** What a second, longer daily deal is played with, if the game has one. */
  longDaily?: (day: string) => Options;
  /** How it is played until the player chooses. */
  defaultPace: Pace;
  /** Whether it keeps a score sheet and a high score, for View Score and Reset Score. */
  keepsScore?: boolean;
  /**
   * How many seats a game with these options has, and whether a person takes one. With `teams`,
   * a seat's team is its number modulo `teams`.
   */
  seating(options: Options): { count: number; hasPerson: boolean; teams?: number };
  /** The styles of the characters, by id, that have one with these options. */
  styles?(options: Options): Partial<Record<string, Style>>;
  /**
   * How a game code holds it: its own number, and each option as a whole number or as a place among
   * its values, or as `some` of them. Codes outlive releases, so add only to the ends of these lists.
   */
  code?: {
    number: number;
    options: readonly [name: string, values?: readonly unknown[], many?: 'some'][];
  };
  /** The titles of its guided games, the first game first. */
  lessons?: readonly Phrase[];
  /** What each rung of its ladder is played with, if it has one. */
  ladder?: Options;
  /** What it calls nameless seats. No person may take one of these names. */
  seatNames?: readonly Phrase[];
  variant(options: Options): Variant;
  /** The variants, if they are too unlike to share a win rate, a streak or a chart. */
  separateVariants?: readonly VariantPart[];
  /** A part that puts a variant's scores on another scale, so that no mean mixes them in. */
  otherScale?: VariantPart;
  figures: readonly Figure[];
  medals?: readonly TallyMedal[];
  /**
   * For a game without a ladder: the tally whose highest its tile shows, in the message `peak.<id>`,
   * and the options with which that opens New Game.
   */
  peak?: { tally: string; climb: Options };
  /** Whether the lower of two scores is the better. */
  lowestWins?: boolean;
  /** A tally that says how far a game got, which ranks two results before their scores do. */
  progress?: Figure['tally'];
}
