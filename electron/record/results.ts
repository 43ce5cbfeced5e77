import type { Database } from 'better-sqlite3';
import type { Level } from '../../shared/contract.ts';
import type { GameId } from '../../shared/games/index.ts';
import {
  HISTORY_PAGE_SIZE,
  MARKS,
  type Filter,
  type HistoryEntry,
  type HistoryPage,
  type Mark,
  type Outcome,
  type Standing,
} from '../../shared/record.ts';
import { periodStart } from './calendar.ts';
import { splitMarks } from './games.ts';

type Counted = Exclude<Outcome, 'uncounted'>;
export type Tallies = Record<string, unknown> | null;

export interface CountedResult {
  endedAt: number;
  outcome: Counted;
  level: Level | null;
  variant: string;
  assisted: number;
  score: number;
  tallies: Tallies;
}

/** The SQL that picks a filter's results, and its parameters. */
function matching(filter: Filter, now: number) {
  const conditions = ['game = @game', 'ended_at >= @since'];
  if (filter.level) conditions.push('level = @level');
  if (filter.unassisted) conditions.push('NOT assisted');
  return {
    from: `FROM results WHERE ${conditions.join(' AND ')}`,
    parameters: { game: filter.game, level: filter.level, since: periodStart(filter.period, now) },
  };
}

export function parseTallies(json: string): Tallies {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

function parseAllTallies(lines: string): Tallies[] {
  try {
    return JSON.parse(`[${lines.replaceAll('\n', ',')}]`);
  } catch {
    // One unreadable row must not take the others with it.
    return lines.split('\n').map(parseTallies);
  }
}

const COLUMNS = ['ended_at', 'outcome', 'level', 'variant', 'assisted', 'score'];

/** Oldest first. Each column comes over as one JSON text, which is far quicker than row by row. */
export function countedResults(db: Database, filter: Filter, now: number): CountedResult[] {
  const { from, parameters } = matching(filter, now);
  const sql = `
    SELECT group_concat(tallies, char(10)), ${COLUMNS.map((name) => `json_group_array(${name})`)}
    FROM (SELECT * ${from} AND outcome != 'uncounted' ORDER BY ended_at, number)`;
  const [lines, ...columns] = db.prepare<[object], string[]>(sql).raw().get(parameters) ?? [];
  const tallies = parseAllTallies(lines ?? '');
  const [times, outcomes, levels, variants, assists, scores] = columns.map((json) =>
    JSON.parse(json),
  );
  return times.map((endedAt: number, index: number) => ({
    endedAt,
    outcome: outcomes[index],
    level: levels[index],
    variant: variants[index],
    assisted: assists[index],
    score: scores[index],
    tallies: tallies[index] ?? null,
  }));
}

export function standingOf(db: Database, game: GameId): Standing {
  const sql = 'SELECT count(*) FROM results WHERE game = ? AND outcome = ?';
  const count = db.prepare<[GameId, Outcome], number>(sql).pluck();
  const won = count.get(game, 'won') ?? 0;
  return { played: won + (count.get(game, 'lost') ?? 0), won };
}

export interface DailyAttempt {
  day: string;
  outcome: Counted | 'playing';
}

/** The first attempt at each daily deal, oldest first. */
export function firstDailyAttempts(db: Database, game: GameId): DailyAttempt[] {
  // Beside min(), SQLite takes the other columns from the row that holds the minimum.
  const sql = `
    SELECT daily AS day, coalesce(outcome, 'playing') AS outcome, min(number)
    FROM games LEFT JOIN results USING (number)
    WHERE games.game = ? AND daily IS NOT NULL
      AND coalesce(results.outcome != 'uncounted', NOT set_aside)
    GROUP BY daily ORDER BY daily`;
  return db.prepare<[GameId], DailyAttempt>(sql).all(game);
}

type ListedRow = Omit<HistoryEntry, 'marks'> & { marks: string; tallies: string };

function listRows(db: Database, filter: Filter, now: number, limit: number, offset: number) {
  const { from, parameters } = matching(filter, now);
  const sql = `
    SELECT id, page.game, deal, page.level, variant, daily, marks, outcome, score, tallies,
           ended_at AS endedAt
    FROM (SELECT * ${from} ORDER BY ended_at DESC, number DESC LIMIT @limit OFFSET @offset) AS page
    CROSS JOIN games USING (number) ORDER BY ended_at DESC, number DESC`;
  const rows = db.prepare<[object], ListedRow>(sql).all({ ...parameters, limit, offset });
  const isMark = (word: string): word is Mark => MARKS.some((mark) => mark === word);
  return rows.map(({ marks, tallies, ...rest }) => ({
    entry: { ...rest, marks: splitMarks(marks).filter(isMark) },
    tallies,
  }));
}

/** Every game that the filter matches, newest first, with its tallies as JSON. */
export function wholeHistory(db: Database, filter: Filter, now: number) {
  return listRows(db, filter, now, -1, 0);
}

/** Pages count from 0. */
export function historyPage(db: Database, filter: Filter, now: number, page: number): HistoryPage {
  const { from, parameters } = matching(filter, now);
  const total = Number(db.prepare(`SELECT count(*) ${from}`).pluck().get(parameters));
  const offset = page * HISTORY_PAGE_SIZE;
  const exists = Number.isInteger(page) && page >= 0 && offset < total;
  const rows = exists ? listRows(db, filter, now, HISTORY_PAGE_SIZE, offset) : [];
  return { entries: rows.map(({ entry }) => entry), total };
}
