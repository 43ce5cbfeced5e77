import type { Database } from 'better-sqlite3';
import { GAME_IDS } from '../../shared/games/index.ts';
import { dropAnalysis, mergeAnalyses } from './analyses.ts';
import { mergeAttempts } from './attempts.ts';
import { mergeGuests } from './guests.ts';
import { lastReset, resetKey } from './high-score.ts';
import { NAMELESS } from './salvage.ts';
import { settingWrite } from './settings.ts';
import { rowWriter, statement, type Row } from './statements.ts';
import { isSame, preferLonger, preferOwn, versionOf } from './versions.ts';
import type { Preference, Version } from './versions.ts';

/** A game that the other record has, and this one lacks or has otherwise. */
export interface Difference {
  id: string;
  /** Its row in this record, if it has one. */
  number: unknown;
  own: Version | null;
  other: Version;
  isTaken: boolean;
}

export function* differences(
  db: Database,
  source: Database,
  prefers: Preference,
): Generator<Difference> {
  const ownRow = statement<Row>(db, 'SELECT * FROM games WHERE id = ?');
  for (const row of statement<Row>(source, 'SELECT * FROM games ORDER BY number').iterate()) {
    const found = ownRow.get(row.id);
    const own = found ? versionOf(db, found) : null;
    const other = versionOf(source, row);
    if (own && isSame(own, other)) continue;
    const isTaken = !own || prefers(own, other);
    yield { id: String(row.id), number: found?.number, own, other, isTaken };
  }
}

/** A salvaged result that has lost its id gives way to the game that it came from. */
function dropNamelessTwins(db: Database): void {
  const twins = `
    SELECT number FROM games JOIN results AS one USING (number) WHERE id GLOB '${NAMELESS}*'
    AND EXISTS (SELECT 1 FROM results
                WHERE game = one.game AND ended_at = one.ended_at AND number != one.number)`;
  for (const number of statement(db, twins).pluck().all()) {
    statement(db, 'DELETE FROM results WHERE number = ?').run(number);
    statement(db, 'DELETE FROM games WHERE number = ?').run(number);
    dropAnalysis(db, number);
  }
}

/** Returns, for each game that both had in different versions, whether the other's was taken. */
function mergeGames(db: Database, source: Database, prefers: Preference): Map<string, boolean> {
  const writeGame = rowWriter(db, 'games');
  const writeResult = rowWriter(db, 'results');
  const contested = new Map<string, boolean>();
  for (const { id, number, own, other, isTaken } of differences(db, source, prefers)) {
    if (own) contested.set(id, isTaken);
    if (!isTaken) continue;
    const written = writeGame({ ...other.game, number });
    statement(db, 'DELETE FROM results WHERE number = ?').run(written);
    if (own?.game.moves !== other.game.moves) dropAnalysis(db, written);
    if (other.result) writeResult({ ...other.result, number: written });
  }
  dropNamelessTwins(db);
  return contested;
}

/** Credits go with the version that was kept. Otherwise the longer list has the later hands. */
function mergeCredits(db: Database, source: Database, contested: Map<string, boolean>): void {
  for (const [id, isTaken] of contested) {
    if (isTaken) statement(db, 'DELETE FROM credits WHERE id = ?').run(id);
  }
  const upsert = statement(
    db,
    `INSERT INTO credits (id, game, hands) VALUES (@id, @game, @hands)
     ON CONFLICT (id) DO UPDATE SET hands = @hands
     WHERE (length(@hands), @hands) > (length(hands), hands)`,
  );
  for (const row of statement<Row>(source, 'SELECT * FROM credits').iterate()) {
    if (contested.get(String(row.id)) !== false) upsert.run(row);
  }
  for (const game of GAME_IDS) {
    const reset = lastReset(source, game);
    if (reset > lastReset(db, game)) settingWrite(resetKey(game), reset).apply(db);
  }
}

/** Comes after the games, since an analysis goes with the version that was kept. */
function mergeTheRest(db: Database, source: Database): void {
  mergeGuests(db, source);
  mergeAnalyses(db, source);
  mergeAttempts(db, source);
}

/** Joins another computer's games to these, wholly or not at all. Settings stay as they are. */
export function mergeRecord(db: Database, source: Database): void {
  const join = db.transaction(() => {
    mergeCredits(db, source, mergeGames(db, source, preferLonger));
    mergeTheRest(db, source);
  });
  join.immediate();
}

/** Fills the record's gaps from its own backup, settings included. */
export function mergeBackup(db: Database, backup: Database): void {
  const fill = db.transaction(() => {
    mergeGames(db, backup, preferOwn);
    mergeCredits(db, backup, new Map());
    mergeTheRest(db, backup);
    const insert = statement(db, 'INSERT OR IGNORE INTO settings VALUES (@key, @value)');
    for (const row of statement(backup, 'SELECT * FROM settings').iterate()) insert.run(row);
  });
  fill.immediate();
}
