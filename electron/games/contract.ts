import type { Advice, GameInfo, GameTypes, Level, Result, Variant } from '../../shared/contract.ts';
import type { AnyGame } from '../../shared/games/index.ts';
import type { Phrase } from '../../shared/words/messages.ts';
import type { Random } from './random.ts';

export type Played<T extends GameTypes, State> =
  { ok: true; state: State; events: readonly T['event'][] } | { ok: false; refusal: T['refusal'] };

/** The result of reading typed text. A move read from text may still be refused by `play`. */
export type Reading<T extends GameTypes> =
  | { kind: 'move'; move: string }
  | { kind: 'selection'; selection: number[] }
  | { kind: 'refusal'; refusal: T['refusal'] };

/** The ways to type a name in the player's language, after `tidy`. */
export type Aliases = (name: Phrase) => string[];

/** The names in the player's language, as tidy text. */
export interface Names {
  aliasesOf?: Aliases;
  /** The spellings of each seat's name. */
  seats?: readonly (readonly string[])[];
}

/**
 * How Review takes a move. A `free` one can be reversed at no cost, so it is not judged. One that
 * shows nothing new may be judged `with-next`, by where the two end.
 */
export type Judged = 'alone' | 'with-next' | 'free';

/** A position, and what the move to it did. */
export interface Passage<T extends GameTypes = AnyGame, State = unknown> {
  state: State;
  events: readonly T['event'][];
}

/** A game as the record has it. */
export interface PastGame {
  /** Null if only its result is left. */
  state: unknown;
  /** What `featsIn` found when it ended. */
  feats: readonly string[];
  /** Those of its result. Null while it is in progress. */
  tallies: Record<string, unknown> | null;
}

export interface CareerGame extends PastGame {
  cheats: boolean;
  /** The Endless game that followed its win. */
  endless: PastGame | null;
}

/** Works out unlocks and the Collection from stored games. None of these throws. */
export interface CareerRules<T extends GameTypes, State> {
  /** It is given only the games of this variant. */
  variant: Variant;
  /** The codes of what a game has earned. They are stored with its result. */
  featsIn(passages: readonly Passage<T, State>[]): string[];
  summary(games: readonly CareerGame[]): T['career'];
  /** The name of everything that these games have unlocked. */
  unlocks(games: readonly CareerGame[]): Phrase[];
  /** A line on what is nearest to being unlocked. */
  nearest(games: readonly CareerGame[]): Phrase | null;
  /** A line for the history. */
  recap(game: PastGame): Phrase | undefined;
}

/**
 * What every game must supply. Every function is pure, and states are plain JSON. The rules know
 * seats only by number, and a seat left out is seat 0.
 */
export interface Rules<T extends GameTypes, State> {
  info: GameInfo<T['options']>;
  /** `stackedDeck`, top card first, replaces the first shuffle. Throws on invalid options. */
  start(options: T['options'], seed: number, stackedDeck?: readonly string[]): State;
  /** The seat to move, or null once the game is over. */
  toAct(state: State): number | null;
  /** Each legal move once, in the game's notation. */
  legalMoves(state: State): readonly string[];
  /** Never throws and never changes `state`. */
  play(state: State, move: string): Played<T, State>;
  /** All that this seat may know, public history included, and nothing else. Null is a watcher. */
  view(state: State, seat?: number | null): T['view'];
  /** How a seat stands. It is also asked of an unfinished game, when the player concedes. */
  result(state: State, seat?: number): Result;
  /** `selection` lists the chosen places in the hand. Empty text is Enter on the player's turn. */
  readMove(view: T['view'], text: string, selection: readonly number[], names?: Names): Reading<T>;
}

/** A position of which this is the view, with all that is hidden dealt at random. */
export type Guess<T extends GameTypes, State> = (view: T['view'], random: Random) => State;

/** The computer and the coach. A game that supplies `guess` instead gets the common search. */
export interface Thinking<T extends GameTypes> {
  /** The same view, level and seed always give the same move. `style` is a code of `info.styles`. */
  chooseMove(view: T['view'], level: Level, seed: number, style?: string): string;
  /** What Random Card plays. */
  randomMove(view: T['view'], seed: number): string;
  /**
   * Weighs the seat's choices. The move `played`, if given, is among those weighed. `effort`
   * multiplies the playouts.
   */
  advise(view: T['view'], seed: number, played?: string, effort?: number): Advice<T['reason']>;
  /** Without it, each move is judged alone. */
  judgedAs?(view: T['view'], move: string): Judged;
}

/** What each level gives away, in blunders a decision. */
export type ErrorRates = Record<Level, number>;

/** These have defaults, in `define.ts`. */
export interface Conventions<T extends GameTypes, State> {
  /** Goes up when a corrected rule makes the same moves lead elsewhere. Content has editions. */
  rulesVersion: number;
  /** The view with nothing hidden, for cheats and Review. Computers never get it. */
  openView(state: State, seat?: number | null): T['view'];
  /** The move that the seat to act makes without deciding anything, such as a skip. */
  routineMove(state: State): string | null;
  /** Whether the player closes their own turn by hand at the stepped pace. */
  confirmsTurn: boolean;
  /** Whether Undo stops here: it cannot go back past a move with this event. */
  stopsUndo(event: T['event']): boolean;
  /** The scale of accuracy at such a table. `npm run bench -- accuracy-scale` helps to set it. */
  errorRates(options: T['options']): ErrorRates;
}

/** A move that a guided game asks of the player. */
export interface Cue {
  move: string;
  text: Phrase;
  /** Why another legal move will not do. */
  otherwise?: Phrase;
}

/** A guided game, in which the player has seat 0. */
export interface Lesson<T extends GameTypes = AnyGame> {
  options: T['options'];
  deal: number;
  stackedDeck?: readonly string[];
  /** Every move but the routine ones. Those that are no cue are made for the player or the computers. */
  script: readonly (string | Cue)[];
  closing: Phrase;
}

/** A game leaves out what it has no use for. */
export interface Capabilities<T extends GameTypes, State> {
  /** Loads the file that `npm run puzzles` writes. */
  puzzles?(): Promise<{ default: unknown }>;
  /** In the order of `info.lessons`. */
  lessons?(): Promise<{ lessons: readonly Lesson<T>[] }>;
  career?: CareerRules<T, State>;
  /** What a move would do, as far as the view can tell. */
  preview?(view: T['view'], move: string): T['preview'] | null;
  /** Play out of turn. Since only some cards give the right to it, being asked is a secret. */
  outOfTurn?: {
    /** The seats that might have been asked after the last move, for all that the others know. */
    suspects(state: State): readonly number[];
    /** Whether the seat to act is being asked now. */
    isAsking(state: State): boolean;
  };
  /** The move that plays on from a win, which `play` accepts though the game is over. */
  endlessMove?(state: State): string | null;
  /** Whether the next move is anyone's to make, such as a new deal. The table leaves it to the person. */
  isAnyonesMove?(state: State): boolean;
  /**
   * Whether play has stopped here for something other than cards, such as a shop. Random Card does
   * nothing in it, and Undo can return to it until the next move after leaving.
   */
  isInterval?(state: State): boolean;
  /** The tallies that are one seat's alone, where `result` has those of its team. */
  ownTallies?(state: State, events: readonly T['event'][], seat: number): Result['tallies'];
  /** The tallies that only medals go by, from a game's last position. */
  medalTallies?(state: State, seat: number): Result['tallies'];
  /** The sum of a seat's finished hands, in a game that keeps a high score across matches. */
  points?(state: State, seat?: number): number;
}

/** A game as the rest of the app sees it. `defineGame` makes one. */
export interface Game<T extends GameTypes = AnyGame, State = unknown>
  extends Rules<T, State>, Thinking<T>, Conventions<T, State>, Capabilities<T, State> {}
