// Medals are worked out from the record whenever they are asked for.

import { GAME_IDS, infoOf, type GameId } from '../../shared/games/index.ts';
import { MOST_STARS, RUNGS } from '../../shared/ladder.ts';
import type { Medal, TallyMedal } from '../../shared/contract.ts';
import type { MedalProgress } from '../../shared/medals.ts';
import { sum } from '../../shared/sums.ts';
import { isAtMistake } from '../learn/puzzles/mistakes.ts';
import type { ParlourRecord } from '../record/index.ts';
import type { FairGame } from '../record/statistics/achievements.ts';
import { winStreak } from '../record/statistics/streaks.ts';
import { calendarIn } from './calendar.ts';
import { ladderIn } from './ladder.ts';

const LONG_ODDS = 0.05;
/** A high accuracy says little in a game of fewer decisions. */
const FULL_GAME = 15;
/** An idea was a bad habit once it had been missed so often, and in such a share of its chances. */
const BAD_HABIT = { missed: 5, share: 1 / 3 };

type Entry = [id: Medal['id'], icon: string, goal: number, reached: number];

const highest = (values: readonly number[]) => values.reduce((a, b) => Math.max(a, b), 0);
const TOTALS = {
  sum,
  max: highest,
  kinds: (values: readonly number[]) => new Set(values.filter(Boolean)).size,
};
const longestRun = (marks: readonly boolean[]) => winStreak(marks.map(Number).join('')).best;

/** The most chances in a row that were taken, without help, of an idea that had been a bad habit. */
function longestMending(games: readonly FairGame[]): number {
  const habits = new Map<
    string,
    { missed: number; chances: number; isBad: boolean; run: number }
  >();
  let longest = 0;
  for (const { gist, assisted } of games) {
    for (const [idea, [missed, chances]] of Object.entries(assisted ? {} : (gist?.ideas ?? {}))) {
      const habit = habits.get(idea) ?? { missed: 0, chances: 0, isBad: false, run: 0 };
      habit.run = habit.isBad && missed === 0 ? habit.run + chances : 0;
      habit.missed += missed;
      habit.chances += chances;
      habit.isBad ||= habit.missed >= Math.max(BAD_HABIT.missed, BAD_HABIT.share * habit.chances);
      habits.set(idea, habit);
      longest = Math.max(longest, habit.run);
    }
  }
  return longest;
}

function ofAnyGame(games: readonly FairGame[]): Entry[] {
  const wins = games.filter(({ won }) => won);
  const comebacks = wins.filter(({ gist }) => gist && gist.lowest < LONG_ODDS);
  const full = games.filter(
    ({ assisted, gist }) => !assisted && (gist?.decisions ?? 0) >= FULL_GAME,
  );
  const accuracy = Math.round(highest(full.map((one) => one.accuracy ?? 0)));
  return [
    [
      'all-rounder',
      'game-icons:poker-hand',
      GAME_IDS.length,
      new Set(wins.map(({ game }) => game)).size,
    ],
    ['hot-streak', 'game-icons:flame', 5, longestRun(games.map(({ won }) => won))],
    [
      'giant-killer',
      'game-icons:slingshot',
      10,
      wins.filter(({ level }) => level === 'expert').length,
    ],
    ['comeback', 'game-icons:sunrise', 1, comebacks.length],
    ['precise', 'game-icons:archery-target', 98, accuracy],
    ['habit-mended', 'game-icons:sewing-needle', 10, longestMending(games)],
  ];
}

function ofPractice(record: ParlourRecord): Entry[] {
  const attempts = record.attempts();
  const rated = attempts
    .filter(({ difficulty }) => difficulty !== null)
    .map(({ solved }) => solved);
  const putRight = attempts.filter((attempt) => attempt.solved && isAtMistake(attempt));
  const { best } = calendarIn(record).streak;
  return [
    ['puzzler', 'game-icons:puzzle', 50, rated.filter(Boolean).length],
    ['sharp-eye', 'game-icons:magnifying-glass', 10, longestRun(rated)],
    [
      'second-thoughts',
      'game-icons:light-bulb',
      10,
      new Set(putRight.map(({ puzzle }) => puzzle)).size,
    ],
    ['week', 'game-icons:calendar', 7, best],
    ['month', 'game-icons:moon-orbit', 30, best],
  ];
}

function ofGame(record: ParlourRecord, game: GameId, games: readonly FairGame[]): Entry[] {
  const own = games.filter((one) => one.game === game);
  const byTally = ({ id, icon, goal, tally, total }: TallyMedal): Entry => {
    const values = own.map(({ tallies }) => Number(tallies?.[tally] ?? 0));
    return [id, icon, goal, TOTALS[total](values)];
  };
  const entries = (infoOf(game).medals ?? []).map(byTally);
  const ladder = ladderIn(record, game);
  if (!ladder) return entries;
  return [
    ...entries,
    ['top-rung', 'game-icons:barn-owl', RUNGS, ladder.filter(Boolean).length],
    ['all-stars', 'game-icons:stars-stack', RUNGS * MOST_STARS, sum(ladder)],
  ];
}

export function medalsIn(record: ParlourRecord): MedalProgress[] {
  const games = record.fairGames();
  const under = (game: GameId | null, entries: Entry[]) =>
    entries.map(([id, icon, goal, reached]) => ({
      id,
      icon,
      goal,
      game,
      reached: Math.min(goal, reached),
    }));
  return [
    ...under(null, [...ofAnyGame(games), ...ofPractice(record)]),
    ...GAME_IDS.flatMap((game) => under(game, ofGame(record, game, games))),
  ];
}
