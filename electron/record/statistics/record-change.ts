import type { Database } from 'better-sqlite3';
import { infoOf } from '../../../shared/games/index.ts';
import { wasPlayed } from '../../../shared/record.ts';
import type { RecordChange } from '../../../shared/statistics.ts';
import type { StoredGame } from '../store/games.ts';
import { selectionOf, seriesOf } from './results.ts';
import { winStreak } from './streaks.ts';
import { figureValue } from './totals.ts';

/** The record without the game that has just ended, and with it. Null if it is not counted. */
export function recordChangeOf(db: Database, stored: StoredGame, now: number): RecordChange | null {
  const { id, game, options, ending } = stored;
  if (!ending || !wasPlayed(ending.outcome)) return null;

  const info = infoOf(game);
  const variant = info.separateVariants?.find((one) => one === info.variant(options));
  const filter = { game, variant, period: 'all', level: null, unassisted: false } as const;
  const others = seriesOf(db, selectionOf(filter, now, id));
  const wins = others.wins + Number(ending.outcome === 'won');

  return {
    played: others.tallies.length + 1,
    won: wins.replaceAll('0', '').length,
    streak: { before: winStreak(others.wins), after: winStreak(wins) },
    bests: info.figures.flatMap((figure) => {
      const value = ending.tallies[figure.tally];
      if (figure.total !== 'max' || value === undefined) return [];
      return [{ id: figure.id, before: figureValue(figure, others.tallies), value }];
    }),
  };
}
