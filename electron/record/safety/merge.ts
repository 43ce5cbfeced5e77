import type { Database } from 'better-sqlite3';
import { GAME_IDS } from '../../../shared/games/index.ts';
import { dropAnalysis, mergeAnalyses } from '../store/analyses.ts';
import { mergeAttempts } from '../store/attempts.ts';
import { readRows, writeRow } from '../store/checksums.ts';
import { rowById } from '../store/games.ts';
import { mergeGuests } from '../store/guests.ts';
import { lastReset, resetKey } from '../store/high-score.ts';
import { readSetting, settingWrite } from '../store/settings.ts';
import { rowWriter, statement, type Row } from '../store/statements.ts';
import { isResultOnly, isSame, preferLater, preferLonger, preferOwn } from './versions.ts';
import { versionOf, type Preference, type Version } from './versions.ts';

/** A game that the other record has, and this one lacks or has otherwise. */
export interface Difference {
  id: string;
  /** Its row in this record, if it has one. */
  number: unknown;
  own: Version | null;
  other: Version;
  isTaken: boolean;
}

/** A game of which only the result is left may have lost its id, and is then known by that. */
function twinOf(db: Database, { game, result }: Version): Row | undefined {
  if (!result) return undefined;
  const from = `games WHERE number IN (SELECT number FROM results
                WHERE game = @game AND ended_at = @ended_at AND sequence = @sequence)`;
  return readRows(db, from, result).find((row) => isResultOnly(row) || isResultOnly(game));
}

export function* differences(
  db: Database,
  source: Database,
  prefers: Preference,
): Generator<Difference> {
  for (const row of statement<Row>(source, 'SELECT * FROM games ORDER BY number').iterate()) {
    const other = versionOf(row);
    const found = rowById(db, row.id) ?? twinOf(db, other);
    const own = found ? versionOf(found) : null;
    if (own && isSame(own, other)) continue;
    const isTaken = !own || prefers(own, other);
    yield { id: String(row.id), number: found?.number, own, other, isTaken };
  }
}

/** Says which games were taken, and of those that both had, whether the other's version was. */
function mergeGames(db: Database, source: Database, prefers: Preference) {
  const writeGame = rowWriter(db, 'games');
  const contested = new Map<string, boolean>();
  const taken: Row[] = [];
  for (const { id, number, own, other, isTaken } of differences(db, source, prefers)) {
    if (own) contested.set(id, isTaken);
    if (!isTaken) continue;
    const written = writeGame({ ...other.game, number });
    statement(db, 'DELETE FROM results WHERE number = ?').run(written);
    if (own?.game.moves !== other.game.moves) dropAnalysis(db, written);
    if (other.result) writeRow(db, 'results', { ...other.result, number: written });
    taken.push({ game: other.game.game, deal: other.game.deal });
  }
  return { contested, taken };
}

function hasMoreHands(other: string, own: string): boolean {
  return other.length === own.length ? other > own : other.length > own.length;
}

/** High-score hands go with the version that was kept. Otherwise the longer list has the later hands. */
function mergeHighScoreHands(
  db: Database,
  source: Database,
  contested: Map<string, boolean>,
): void {
  for (const [id, isTaken] of contested) {
    if (isTaken) statement(db, 'DELETE FROM credits WHERE id = ?').run(id);
  }
  const write = rowWriter(db, 'credits');
  for (const row of readRows(source, 'credits')) {
    if (contested.get(String(row.id)) === false) continue;
    const [own] = readRows(db, 'credits WHERE id = ?', row.id);
    if (!own || hasMoreHands(String(row.hands), String(own.hands))) write(row);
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

/** Joins another computer's games to these. Settings stay as they are. */
export function mergeRecord(db: Database, source: Database): void {
  mergeHighScoreHands(db, source, mergeGames(db, source, preferLonger).contested);
  mergeTheRest(db, source);
}

/**
 * Fills the record's gaps from a copy of its own, settings included. A copy that `isLater` also
 * has the last word on settings and games in progress. Returns the games that were taken.
 */
export function mergeOwnCopy(db: Database, source: Database, isLater: boolean): Row[] {
  const fill = db.transaction(() => {
    const { taken } = mergeGames(db, source, isLater ? preferLater : preferOwn);
    mergeHighScoreHands(db, source, new Map());
    mergeTheRest(db, source);
    for (const row of readRows(source, 'settings')) {
      if (isLater || readSetting(db, String(row.key)) === undefined) writeRow(db, 'settings', row);
    }
    return taken;
  });
  return fill.immediate();
}
