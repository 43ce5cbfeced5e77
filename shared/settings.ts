import * as v from 'valibot';
import { LEVELS, PACES, type Pace } from './contract.ts';
import { GAME_IDS, infoOf, type GameId } from './games/index.ts';
import { isTooLong, tidyName } from './people.ts';
import { seatsSchema } from './seats.ts';
import { LANGUAGE_TAGS } from './words/languages.ts';

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export const CARD_BACKS = ['crimson', 'navy', 'forest', 'plum'] as const;
export const THEMES = ['system', 'light', 'dark'] as const;
export const TEXT_SIZES = ['normal', 'large', 'largest'] as const;
export const HAND_ORDERS = ['rank', 'suit'] as const;

/** How long motion and the computers' pauses last, against the normal speed. */
export const TEMPO = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

const gameId = v.picklist(GAME_IDS);

export const settingsSchema = v.strictObject({
  paces: v.record(gameId, v.picklist(PACES)),
  /** Whether the log is open, for each game in which the player has opened or folded it. */
  logs: v.record(gameId, v.boolean()),
  language: v.picklist(['system', ...LANGUAGE_TAGS]),
  speed: v.picklist(SPEEDS),
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
  muted: v.boolean(),
  cardBack: v.picklist(CARD_BACKS),
  fourColour: v.boolean(),
  highContrast: v.boolean(),
  theme: v.picklist(THEMES),
  textSize: v.picklist(TEXT_SIZES),
  preview: v.boolean(),
  /** Whether New Game offers what the record has not yet unlocked. */
  unlockAll: v.boolean(),
  handOrder: v.picklist(HAND_ORDERS),
  /** Whether the characters speak up. */
  reactions: v.boolean(),
  /** The keys of the medals that the player has been shown. */
  seenMedals: v.pipe(v.array(v.pipe(v.string(), v.maxLength(60))), v.maxLength(200)),
  tips: v.boolean(),
  seenTips: v.pipe(v.array(v.pipe(v.string(), v.maxLength(60))), v.maxLength(100)),
  /** The owner's name. Empty until they give one. */
  name: v.pipe(
    v.string(),
    v.check((name) => name === tidyName(name) && !isTooLong(name)),
  ),
  lastGame: gameId,
  /** What the New Game dialog last dealt, for each game. */
  setUps: v.record(gameId, v.object({ options: v.unknown(), level: v.picklist(LEVELS) })),
  /** The custom table that it last dealt, for each game. */
  tables: v.record(gameId, v.object({ options: v.unknown(), seats: seatsSchema })),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const defaultSettings = (): Settings => ({
  paces: {},
  logs: {},
  language: 'system',
  speed: 'normal',
  volume: 50,
  muted: false,
  cardBack: 'crimson',
  fourColour: false,
  highContrast: false,
  theme: 'system',
  textSize: 'normal',
  preview: true,
  unlockAll: false,
  handOrder: 'rank',
  reactions: true,
  seenMedals: [],
  tips: true,
  seenTips: [],
  name: '',
  lastGame: GAME_IDS[0] as GameId,
  setUps: {},
  tables: {},
});

export function paceOf(game: GameId, { paces }: Settings): Pace {
  return paces[game] ?? infoOf(game).defaultPace;
}
