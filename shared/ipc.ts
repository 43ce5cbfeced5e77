import * as v from 'valibot';
import {
  actRequestSchema,
  countSchema,
  moveSchema,
  storedIdSchema,
  type ActReply,
} from './actions.ts';
import { COMMAND_NAMES, type Command } from './commands.ts';
import type { Idea } from './contract.ts';
import { dailyDealSchema, daySchema, type ExpertResult } from './daily.ts';
import { GAME_IDS, type AnyGame, type GameId } from './games/index.ts';
import type { Learning } from './habits.ts';
import type { Ladder } from './ladder.ts';
import type { MedalProgress } from './medals.ts';
import { filterSchema, type HistoryPage, type Standing, type Trouble } from './record.ts';
import type { Notice } from './notices.ts';
import { namingSchema, type Guest, type NameProblem } from './people.ts';
import { PUZZLE_KINDS, type PuzzleStanding } from './puzzles.ts';
import { RESTORE_WAYS, type RestoreOffer } from './restore.ts';
import type { SeenMove } from './review.ts';
import type { Screen } from './screen.ts';
import { settingsSchema, type Settings } from './settings.ts';
import type { RecordChange, Statistics } from './statistics.ts';
import { newGameRequestSchema } from './table.ts';
import type { Answer, InTheWay, NewGameRequest, Refusal } from './table.ts';
import type { Calendar, Tasks } from './today.ts';
import type { LanguageTag } from './words/languages.ts';
import type { Phrase } from './words/messages.ts';

const nothing = v.null();
const gameId = v.picklist(GAME_IDS);
/** An idea that the game lacks has no puzzle, and is refused as such. */
const ideaOfGame = v.strictObject({
  game: gameId,
  idea: v.custom<Idea>((idea) => typeof idea === 'string'),
});

/** Every request that a window may make, with the shape of what it sends. */
export const requestSchemas = {
  hello: nothing,
  /** Hands a command to the main window, as the native menu does. */
  command: v.picklist(COMMAND_NAMES),
  settings: v.partial(settingsSchema),
  names: v.array(namingSchema),
  dismiss: countSchema,
  home: nothing,
  /** Goes where the screen leads back to. */
  back: nothing,
  tiles: nothing,
  resume: gameId,
  'set-up': gameId,
  /** The game that such a deal would end. Nothing is dealt. */
  'in-the-way': newGameRequestSchema,
  /** `abandon` is the id of the game that the player has agreed to give up. */
  deal: v.strictObject({ newGame: newGameRequestSchema, abandon: v.nullable(storedIdSchema) }),
  act: actRequestSchema,
  /** Whether the board of the game with this id is still playing out the last move. */
  showing: v.strictObject({ id: storedIdSchema, isBusy: v.boolean() }),
  /** Plays on from the win of the game with this id. */
  endless: storedIdSchema,
  preview: moveSchema,
  score: gameId,
  'reset-score': gameId,
  'record-change': storedIdSchema,
  /** `without` leaves one game out. */
  career: v.strictObject({ game: gameId, without: v.optional(storedIdSchema) }),
  /** What the game with this id has unlocked. */
  unlocks: storedIdSchema,
  /** Of the game with this id, once it has been analysed. */
  accuracy: storedIdSchema,
  review: storedIdSchema,
  'review-position': countSchema,
  'review-analyse': v.boolean(),
  /** The moves of a few decisions, from the one with this place in the list. */
  'review-moves': v.strictObject({ id: storedIdSchema, from: countSchema }),
  /** "Find the better move", from this position on. */
  'review-mistakes': countSchema,
  'review-try': nothing,
  /** Asks for the answer of the step with this id. */
  'exercise-give-up': storedIdSchema,
  /** Goes on from the step with this id. */
  'exercise-next': storedIdSchema,
  puzzle: v.strictObject({ game: gameId, kind: v.picklist(PUZZLE_KINDS) }),
  'puzzle-standings': nothing,
  /** Opens an idea's page. */
  idea: ideaOfGame,
  practise: ideaOfGame,
  learning: gameId,
  /** The reply waits for Expert to play it. */
  'expert-result': dailyDealSchema,
  calendar: nothing,
  tasks: daySchema,
  /** Poses those of the player's own mistakes that are among today's tasks. */
  'daily-mistakes': nothing,
  ladder: gameId,
  medals: nothing,
  lesson: v.strictObject({ game: gameId, place: countSchema }),
  /** Of the game on screen. */
  'copy-code': nothing,
  'deal-again': storedIdSchema,
  'open-statistics': nothing,
  statistics: filterSchema,
  history: v.strictObject({ filter: filterSchema, page: countSchema }),
  'export-history': filterSchema,
  'clear-record': nothing,
  'back-up': nothing,
  'show-backups': nothing,
  /** Asks for a file, and changes nothing yet. */
  restore: nothing,
  /** The answer to the offer with this id. A null `way` is Cancel. */
  'answer-restore': v.strictObject({ id: countSchema, way: v.nullable(v.picklist(RESTORE_WAYS)) }),
};

export type RequestType = keyof typeof requestSchemas;
export type Payload<Type extends RequestType> = v.InferOutput<(typeof requestSchemas)[Type]>;

/** What main holds on the windows' behalf, so that a reloaded window carries on where it was. */
export interface AppState {
  /** The tag of the language that every window speaks. */
  language: LanguageTag;
  settings: Settings;
  guests: Guest[];
  screen: Screen;
  notices: { id: number; notice: Notice }[];
  trouble: Trouble | null;
  /** Goes up whenever the record's results change, or the day does. */
  recordRevision: number;
}

export interface TileStatus {
  game: GameId;
  /** Null if the record cannot be read. */
  standings: Standing[] | null;
  inProgress: boolean;
  /** Each is null for a game without one. */
  ladder: Ladder | null;
  peak: number | null;
}

/** What a function gives that returns nothing. */
type Nothing = ReturnType<() => void>;

/** A figure of the record is null while that cannot be read. */
interface Replies {
  hello: AppState;
  command: Nothing;
  settings: Nothing;
  names: NameProblem | null;
  dismiss: Nothing;

  home: Nothing;
  back: Answer;
  tiles: TileStatus[];
  resume: Answer;
  'set-up': Nothing;
  'in-the-way': InTheWay | null;
  /** With `inTheWay`, nothing was dealt: it needs a yes. */
  deal: { refusal: Answer; inTheWay: InTheWay | null };
  act: ActReply;
  showing: Nothing;
  endless: Nothing;
  preview: AnyGame['preview'] | null;
  score: { highScore: number | null; view: AnyGame['view'] | null };
  'reset-score': Nothing;
  'record-change': RecordChange | null;
  career: AnyGame['career'] | null;
  unlocks: { names: Phrase[]; nearest: Phrase | null };

  accuracy: number | null;
  review: Nothing;
  'review-position': Nothing;
  'review-analyse': Nothing;
  'review-moves': SeenMove[][];
  'review-mistakes': Nothing;
  'review-try': Answer;
  'exercise-give-up': Nothing;
  'exercise-next': Answer;
  puzzle: Answer;
  'puzzle-standings': PuzzleStanding[] | null;
  idea: Nothing;
  practise: Nothing;
  learning: Learning | null;
  'expert-result': ExpertResult | null;
  calendar: Calendar | null;
  tasks: Tasks | null;
  'daily-mistakes': Answer;
  ladder: Ladder | null;
  medals: MedalProgress[] | null;
  lesson: Answer;
  'copy-code': Answer;
  'deal-again': Nothing;

  'open-statistics': Nothing;
  statistics: Statistics | null;
  history: HistoryPage | null;
  'export-history': Nothing;
  'clear-record': Nothing;
  'back-up': Nothing;
  'show-backups': Nothing;
  restore: RestoreOffer | null;
  'answer-restore': Nothing;
}

/** A request that is missing from `Replies` does not compile. */
export type Reply<Type extends RequestType> = Replies[Type];

export type Envelope<Value> =
  { ok: true; value: Value } | { ok: false; error: 'sender' | 'size' | 'shape' | 'failed' };

/** What main tells a window unasked. */
export type Update =
  | { type: 'state'; changes: Partial<AppState> }
  | { type: 'command'; command: Command }
  /** Opens the New Game dialog on this game. */
  | { type: 'set-up'; game: GameId }
  /** A deal that the statistics window asked for. */
  | { type: 'deal'; newGame: NewGameRequest }
  /** Why a stored game could not be brought to this window. */
  | { type: 'refusal'; refusal: Refusal };

/** What the preload script puts on `window.parlour`. */
export interface Bridge {
  platform: string;
  request<Type extends RequestType>(
    type: Type,
    payload: Payload<Type>,
  ): Promise<Envelope<Reply<Type>>>;
  onUpdate(listener: (update: Update) => void): void;
}
