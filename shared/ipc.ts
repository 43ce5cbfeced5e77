import * as v from 'valibot';
import { COMMAND_NAMES, type Command } from './commands.ts';
import { GAME_IDS, type GameId } from './games/index.ts';
import { filterSchema } from './record.ts';
import type { HistoryPage, Standing, Trouble } from './record.ts';
import type { Notice } from './notices.ts';
import type { ReviewSnapshot } from './review.ts';
import { settingsSchema, type Settings } from './settings.ts';
import type { Statistics } from './statistics.ts';
import { orderSchema, type Order, type Refusal, type Snapshot } from './table.ts';

const nothing = v.null();
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const move = v.pipe(v.string(), v.maxLength(100));
const gameId = v.picklist(GAME_IDS);
const storedId = v.pipe(v.string(), v.maxLength(100));

/** Every request that a window may make, with the shape of what it sends. */
export const requestSchemas = {
  hello: nothing,
  command: v.picklist(COMMAND_NAMES),
  settings: v.partial(settingsSchema),
  dismiss: count,
  lobby: nothing,
  resume: gameId,
  'set-up': gameId,
  deal: v.strictObject({ order: orderSchema, abandon: v.boolean() }),
  move: v.strictObject({ move, revision: count }),
  type: v.strictObject({ text: v.string(), selection: v.pipe(v.array(count), v.maxLength(30)) }),
  preview: move,
  concede: nothing,
  demo: nothing,
  score: gameId,
  'reset-score': gameId,
  review: storedId,
  'review-position': count,
  'review-analyse': v.boolean(),
  'review-try': nothing,
  'review-return': nothing,
  'deal-again': storedId,
  statistics: filterSchema,
  history: v.strictObject({ filter: filterSchema, page: count }),
  'export-history': filterSchema,
  'clear-record': nothing,
};

export type RequestType = keyof typeof requestSchemas;
export type Payload<Type extends RequestType> = v.InferOutput<(typeof requestSchemas)[Type]>;

/** What main holds on the windows' behalf, so that a reloaded window carries on where it was. */
export interface AppState {
  settings: Settings;
  table: Snapshot | null;
  review: ReviewSnapshot | null;
  notices: { id: number; notice: Notice }[];
  trouble: Trouble | null;
  /** Goes up whenever the record's results change. */
  recordRevision: number;
}

export interface Tile extends Standing {
  game: GameId;
  inProgress: boolean;
  /** Whether the attempt at today's deal that counts has been made. */
  dailyTried: boolean;
}

interface Replies {
  hello: AppState;
  lobby: Tile[];
  /** Whether the move was made. If not, the refusal comes as an update. */
  move: boolean;
  type: { accepted: boolean; selection: number[] | null };
  preview: unknown;
  score: { highScore: number; view: unknown };
  statistics: Statistics;
  history: HistoryPage;
}

export type Reply<Type extends RequestType> = Type extends keyof Replies ? Replies[Type] : unknown;

export type Envelope<Value> =
  { ok: true; value: Value } | { ok: false; error: 'sender' | 'size' | 'shape' | 'failed' };

/** What main tells a window unasked. */
export type Update =
  | { type: 'state'; changes: Partial<AppState> }
  | { type: 'refusal'; refusal: Refusal }
  /** A command that the window itself carries out, such as opening a dialog. */
  | { type: 'show'; command: Command }
  /** Opens the New Game dialog on this game. */
  | { type: 'set-up'; game: GameId }
  /** The order would abandon a game in progress, so it needs a yes. */
  | { type: 'confirm-deal'; order: Order };

/** What the preload script puts on `window.parlour`. */
export interface Bridge {
  platform: string;
  request<Type extends RequestType>(
    type: Type,
    payload: Payload<Type>,
  ): Promise<Envelope<Reply<Type>>>;
  onUpdate(listener: (update: Update) => void): void;
}
