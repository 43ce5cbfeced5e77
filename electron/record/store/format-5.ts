// From format 4 to 5: checksums, the order of play, feats, and a copy of each result with its game.
import { isDeepStrictEqual } from 'node:util';
import type { Database } from 'better-sqlite3';
import { GAME_IDS } from '../../../shared/games/index.ts';
import { earnsFeats } from '../../../shared/record.ts';
import { ownSeatIn } from '../../../shared/seats.ts';
import { rulesOf } from '../../games/index.ts';
import { makesSense, passagesOf, resultAfter } from '../../games/past.ts';
import { writeRow, type Checksum } from './checksums.ts';
import { copyOfResult, parseGame, type StoredGame } from './games.ts';
import { parseColumn, statement, type Row } from './statements.ts';

// The long columns of a game come last, so that a bad page of its position spares its moves.
const TABLES = `
  ALTER TABLE games RENAME TO old_games;
  CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    deal INTEGER NOT NULL,
    daily TEXT,
    level TEXT,
    marks TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    ended INTEGER NOT NULL,
    set_aside INTEGER NOT NULL,
    rules_version INTEGER NOT NULL,
    checksum INTEGER,
    moves_checksum INTEGER,
    state_checksum INTEGER,
    options TEXT NOT NULL,
    seats TEXT NOT NULL,
    result TEXT,
    undone TEXT NOT NULL,
    moves TEXT NOT NULL,
    state TEXT NOT NULL
  );
  CREATE TABLE saves (id INTEGER PRIMARY KEY, count INTEGER NOT NULL, checksum INTEGER);
  ALTER TABLE guests ADD COLUMN removed_at INTEGER;
  ALTER TABLE results ADD COLUMN feats TEXT;
  ALTER TABLE results ADD COLUMN sequence INTEGER;
  UPDATE results SET sequence = ended_at;
  UPDATE results SET tallies = 'null' WHERE NOT json_valid(tallies);

  -- A game that is dated in the future goes after the one that was dealt before it.
  UPDATE results SET sequence = coalesce((
    SELECT max(ended_at) FROM results AS earlier
    WHERE game = results.game AND number < results.number AND ended_at < 1000 * unixepoch('now', '1 day')
  ), 0) WHERE ended_at >= 1000 * unixepoch('now', '1 day');`;

const INDEXES = `
  DROP TABLE old_games;
  CREATE INDEX games_in_progress ON games (game) WHERE ended = 0 AND set_aside = 0;
  CREATE INDEX games_by_deal ON games (game, deal);
  CREATE INDEX games_by_day ON games (game, daily) WHERE daily IS NOT NULL;
  CREATE INDEX results_in_order ON results (game, sequence);`;

/** Each small table, and what a row of it must have to be taken as sound. */
const KEYED = {
  settings: 'json_valid(value)',
  credits: 'json_valid(hands)',
  guests: `typeof(name) = 'text' AND typeof(named_at) = 'integer'`,
  attempts: 'date(day) IS NOT NULL',
  analyses: `typeof(packed) = 'blob'`,
};

/** Format 4 read a Run's feats from its last position, whatever its target. Those stay. */
function featsAsReleased({ game, state }: StoredGame): string[] {
  const run = state as { won?: boolean; fixedTarget?: unknown };
  const asCounted = { ...run, won: run.won && run.fixedTarget === null, fixedTarget: null };
  return rulesOf(game).career?.featsIn([{ state: asCounted, events: [] }]) ?? [];
}

/** The tallies and feats that a game would be given if it ended today. */
function retold(stored: StoredGame, result: Row): Row {
  const rules = rulesOf(stored.game);
  const isRetold = stored.seats.length > 3 ? rules.ownTallies : rules.career;
  const hasTallies = parseColumn(result.tallies) !== null;
  if (hasTallies && !isRetold) return {};

  const passages = passagesOf(rules, stored);
  const state = passages && parseColumn(JSON.stringify(passages.at(-1)?.state));
  const hasPosition = makesSense(rules, stored.state, true);
  const replays = passages && (!hasPosition || isDeepStrictEqual(state, stored.state));
  const today = replays ? resultAfter(rules, passages, ownSeatIn(stored.seats)) : null;

  const mayEarn = earnsFeats(stored.flags);
  const last = hasPosition ? stored : { ...stored, state };
  const feats = mayEarn && last.state ? [...(today?.feats ?? []), ...featsAsReleased(last)] : [];
  return {
    ...(today && { tallies: JSON.stringify(today.tallies) }),
    feats: [...new Set(feats)].join(' ') || null,
  };
}

/** A part that is already damaged gets no checksum, so that it is mended like any other. */
function upgradeGame(db: Database, old: Row, oldResult: Row | undefined): void {
  const isSolo = old.game === 'malatro';
  const row: Row = {
    ...old,
    seats: isSolo ? '[{"kind":"person"}]' : old.seats,
    undone: Array.isArray(parseColumn(old.undone)) ? old.undone : '[]',
  };
  const hasMoves = parseGame({ ...row, state: 'null' }) !== null;
  const stored = parseGame({ ...row, ...(!hasMoves && { moves: '[]' }), state: 'null' });
  const state = parseColumn(row.state);
  const result = oldResult && {
    ...oldResult,
    ...(stored && retold({ ...stored, state }, oldResult)),
  };
  if (result) writeRow(db, 'results', result);
  writeRow(db, 'games', { ...row, result: result && copyOfResult(result) });

  const isResultOnly = row.options === 'null' && row.state === 'null';
  const game = GAME_IDS.find((id) => id === row.game);
  const isSound: Record<Checksum, boolean> = {
    checksum: stored !== null && Boolean(row.ended) === Boolean(result),
    moves_checksum: hasMoves,
    state_checksum:
      state !== null && Boolean(row.ended || (game && makesSense(rulesOf(game), state, false))),
  };
  for (const [column, isSo] of Object.entries(isSound)) {
    if (isSo || isResultOnly) continue;
    statement(db, `UPDATE games SET ${column} = NULL WHERE number = ?`).run(row.number);
  }
}

export function toFormat5(db: Database): void {
  db.exec(TABLES);
  for (const table of ['results', ...Object.keys(KEYED)]) {
    db.exec(`ALTER TABLE ${table} ADD COLUMN checksum INTEGER`);
  }
  const all = (from: string) => db.prepare<[], Row>(`SELECT * FROM ${from}`).all();
  for (const [table, condition] of Object.entries(KEYED)) {
    for (const row of all(`${table} WHERE ${condition}`)) writeRow(db, table, row);
  }

  const results = new Map(all('results').map((row) => [row.number, row]));
  const oldGame = db.prepare<[unknown], Row>('SELECT * FROM old_games WHERE number = ?');
  for (const number of db.prepare('SELECT number FROM old_games').pluck().all()) {
    const old = oldGame.get(number);
    if (old) upgradeGame(db, old, results.get(number));
    results.delete(number);
  }
  // These have lost their games.
  for (const row of results.values()) writeRow(db, 'results', row);
  db.exec(INDEXES);
}
