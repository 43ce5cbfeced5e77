import type { Database } from 'better-sqlite3';
import { GAME_IDS } from '../../../shared/games/index.ts';
import { KEEPSAKES, type GameFate, type HarmedGame, type Losses } from '../../../shared/record.ts';
import type { Harm } from './mend.ts';
import type { Reading } from './reading.ts';
import { statement, type Row } from '../store/statements.ts';

/** By its id, or if that was damaged too, by its result or its start. */
function rowNow(db: Database, was: Row): Row | undefined {
  const find = (where: string, ...values: unknown[]) =>
    values.every((value) => value !== undefined)
      ? statement<Row>(db, `SELECT * FROM games WHERE ${where}`).get(...values)
      : undefined;
  return (
    find('id = ?', was.id) ??
    find('result = ?', was.result) ??
    find('game = ? AND deal = ? AND started_at = ?', was.game, was.deal, was.started_at)
  );
}

/** `isCurrent` says whether a game in progress can be taken to stand where it was left. */
function fateNow({ was, fate }: Harm, row: Row | undefined, isCurrent: boolean): GameFate {
  if (!row) return 'lost';
  if (row.state === 'null') return 'result-only';
  if (fate === 'mended' || (fate === 'position-only' && row.moves === '[]')) return fate;
  const isSame = ['moves_checksum', 'state_checksum'].some((sum) => row[sum] === was[sum]);
  return row.ended || isSame || isCurrent ? 'restored' : 'earlier';
}

export function harmedGame({ game, deal }: Row, fate: GameFate): HarmedGame {
  return {
    game: GAME_IDS.find((id) => id === game) ?? null,
    deal: Number.isSafeInteger(deal) ? Number(deal) : null,
    fate,
  };
}

/** What a recovery has restored from backups and recent writes. */
interface Amends {
  /** A backup lacked nothing that the file had been given. */
  isComplete: boolean;
  /** The ids of the games that were written again. */
  rewritten: ReadonlySet<unknown>;
}

const NO_AMENDS: Amends = { isComplete: false, rewritten: new Set() };

/** What is left of the damage that a reading found, as `db` stands now. */
export function lossesOf(db: Database, found: Reading, amends = NO_AMENDS): Losses {
  const { isComplete, rewritten } = amends;
  const games = found.harms.map((harm) => {
    const row = rowNow(db, harm.was);
    const fate = fateNow(harm, row, isComplete || rewritten.has(row?.id));
    return harmedGame(row && fate !== 'result-only' ? row : harm.was, fate);
  });
  return {
    games,
    keepsakes: isComplete ? [] : KEEPSAKES.filter((table) => found.torn.includes(table)),
    mayLack: !found.knowsAll && !isComplete,
  };
}
