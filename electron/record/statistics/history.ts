import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import {
  HISTORY_PAGE_SIZE,
  FLAGS,
  type Filter,
  type HistoryEntry,
  type HistoryPage,
  type Flag,
} from '../../../shared/record.ts';
import { isWatched, seatsSchema } from '../../../shared/seats.ts';
import { accuracyIn } from './accuracy.ts';
import { rowById, wordsIn } from '../store/games.ts';
import { selectionOf } from './results.ts';
import { parseColumn, statement } from '../store/statements.ts';

type ListedRow = Omit<HistoryEntry, 'flags' | 'watched' | 'company'> &
  Record<'marks' | 'tallies' | 'seats', string>;

function seatingIn(json: string): Pick<HistoryEntry, 'watched' | 'company'> {
  const seats = parseColumn(json);
  if (!v.is(seatsSchema, seats)) return { watched: false, company: [] };
  const company = seats.filter((one) => (one.kind === 'person' ? one.guest : one.character));
  return { watched: isWatched(seats), company };
}

function listRows(db: Database, filter: Filter, now: number, limit: number, offset: number) {
  const { where, parameters } = selectionOf(filter, now);
  const sql = `
    SELECT id, page.game, deal, page.level, variant, daily, marks, outcome, score, tallies,
           seats, ended_at AS endedAt, ${accuracyIn('page')} AS accuracy
    FROM (SELECT * FROM results WHERE ${where}
          ORDER BY ended_at DESC, number DESC LIMIT @limit OFFSET @offset) AS page
    CROSS JOIN games USING (number) ORDER BY ended_at DESC, number DESC`;
  const rows = statement<ListedRow>(db, sql).all({ ...parameters, limit, offset });
  // Reading a game's row whole is what verifies it.
  for (const { id } of rows) rowById(db, id);
  const isFlag = (word: string): word is Flag => FLAGS.some((flag) => flag === word);
  return rows.map(({ marks, tallies, seats, ...rest }) => {
    const entry = { ...rest, ...seatingIn(seats), flags: wordsIn(marks).filter(isFlag) };
    return { entry, tallies };
  });
}

/** Every game that the filter matches, newest first, with its tallies as JSON. */
export function wholeHistory(db: Database, filter: Filter, now: number) {
  return listRows(db, filter, now, -1, 0);
}

/** Pages count from 0. */
export function historyPage(db: Database, filter: Filter, now: number, page: number): HistoryPage {
  const { where, parameters } = selectionOf(filter, now);
  const count = statement(db, `SELECT count(*) FROM results WHERE ${where}`);
  const total = Number(count.pluck().get(parameters));
  const offset = page * HISTORY_PAGE_SIZE;
  const exists = Number.isInteger(page) && page >= 0 && offset < total;
  const rows = exists ? listRows(db, filter, now, HISTORY_PAGE_SIZE, offset) : [];
  return { entries: rows.map(({ entry }) => entry), total };
}
