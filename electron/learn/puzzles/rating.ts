import rate from 'glicko2-lite';
import { dayNumber } from '../../../shared/daily.ts';
import type { Learning } from '../../../shared/habits.ts';
import type { Attempt } from '../../record/index.ts';

/** A Glicko-2 rating. */
export interface Rating {
  rating: number;
  /** Its deviation and its volatility. */
  rd: number;
  vol: number;
}

const UNRATED: Rating = { rating: 1500, rd: 350, vol: 0.06 };
/** A puzzle's difficulty is only an estimate, and is doubted as a rating with this deviation is. */
const DIFFICULTY_RD = 150;
const PROVISIONAL_RD = 110;
const DAYS_CHARTED = 60;
/** Rating points to one unit of Glicko-2's own scale. */
const SCALE = 173.7178;

type RatedAttempt = Attempt & { difficulty: number };

/** The first at each puzzle. After a merge, two computers may each have rated one. */
export function ratedAmong(attempts: readonly Attempt[]): RatedAttempt[] {
  const met = new Set<string>();
  return attempts
    .filter(({ puzzle }) => !met.has(puzzle) && met.add(puzzle))
    .filter((attempt): attempt is RatedAttempt => attempt.difficulty !== null);
}

/** Each day without a puzzle is an empty rating period, which makes the rating less sure. */
function afterRest(before: Rating, lastDay: string | undefined, day: string): Rating {
  const idleDays = Math.max(0, dayNumber(day) - dayNumber(lastDay ?? day) - 1);
  const rd = Math.sqrt(before.rd ** 2 + idleDays * (before.vol * SCALE) ** 2);
  return { ...before, rd: Math.min(UNRATED.rd, rd) };
}

/** The rating after each rated attempt. */
function ratingsAfter(attempts: readonly Attempt[]): (Rating & { day: string })[] {
  const ratings: (Rating & { day: string })[] = [];
  for (const { difficulty, solved, day } of ratedAmong(attempts)) {
    const last = ratings.at(-1);
    const { rating, rd, vol } = afterRest(last ?? UNRATED, last?.day, day);
    ratings.push({ ...rate(rating, rd, vol, [[difficulty, DIFFICULTY_RD, Number(solved)]]), day });
  }
  return ratings;
}

/** It is never stored, so it is right after any merge, restore or clearing. */
export function ratingFrom(attempts: readonly Attempt[], today: string): Rating {
  const { day, ...latest } = ratingsAfter(attempts).at(-1) ?? { ...UNRATED, day: today };
  return afterRest(latest, day, today);
}

/** At the end of each of the latest days that had a rated attempt. */
export function ratingsByDay(attempts: readonly Attempt[]): Learning['ratings'] {
  const byDay = new Map(ratingsAfter(attempts).map(({ day, rating }) => [day, Math.round(rating)]));
  return [...byDay].slice(-DAYS_CHARTED).map(([day, rating]) => ({ day, rating }));
}

export const isProvisional = ({ rd }: Rating): boolean => rd > PROVISIONAL_RD;
