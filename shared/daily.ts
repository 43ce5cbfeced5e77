import * as v from 'valibot';
import type { Level, Result } from './contract.ts';
import { infoOf, type GameId, GAME_IDS } from './games/index.ts';

/** Every game has a daily deal, and one may have a longer one beside it. */
export const DAILIES = ['daily', 'long-daily'] as const;
export type Daily = (typeof DAILIES)[number];

/** A daily deal that has been opened and not begun: the first try at its cards, or a later one. */
export type Glance = 'first-try' | 'later-try';

/** The level of the computers in a daily deal. */
export const DAILY_LEVEL: Level = 'normal';

/** Above every date, so a deal's number tells which daily it was. */
export const LONG_DAILY_BASE = 100_000_000;

export const FIRST_DAY = '1970-01-01';

export const isDaily = (deal: unknown): deal is Daily => DAILIES.some((daily) => daily === deal);

/** A daily deal is the same for everyone: its number comes from the day, as YYYY-MM-DD. */
export function dailyNumber(daily: Daily, day: string): number {
  return Number(day.replaceAll('-', '')) + (daily === 'long-daily' ? LONG_DAILY_BASE : 0);
}

/** Undefined if the game has no such daily. */
export function dailyOptions(game: GameId, daily: Daily, day: string) {
  const { defaultOptions, longDaily } = infoOf(game);
  return daily === 'daily' ? defaultOptions : longDaily?.(day);
}

/** The daily that is played as this variant, if either is. */
export function dailyIn(game: GameId, variant: string | undefined): Daily | undefined {
  return DAILIES.find((daily) => {
    const options = dailyOptions(game, daily, FIRST_DAY);
    return options && infoOf(game).variant(options) === variant;
  });
}

/** What Expert made of a daily deal's cards, and how the player's game compares. */
export interface ExpertResult {
  daily: Daily;
  expert: Result;
  /** Null until the game is over. */
  verdict: 'beaten' | 'matched' | 'unbeaten' | null;
}

/** Days since 1970 of a YYYY-MM-DD, so that consecutive days differ by one in any time zone. */
export const dayNumber = (day: string): number => Date.parse(day) / 86_400_000;

export const daySchema = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((day) => dayNumber(day) >= 0),
);

/** One of a day's deals. */
export const dailyDealSchema = v.strictObject({
  game: v.picklist(GAME_IDS),
  daily: v.picklist(DAILIES),
  day: daySchema,
});

export type DailyDeal = v.InferOutput<typeof dailyDealSchema>;
