import type { Database } from 'better-sqlite3';
import { parseColumn, statement, type Row } from './statements.ts';

/** One game as one record has it, less the row number, which differs from record to record. */
export interface Version {
  game: Row;
  result: Row | null;
}

/** Whether the second version of a game should take the place of the first. */
export type Preference = (own: Version, other: Version) => boolean;

export function versionOf(db: Database, row: Row): Version {
  const result = statement<Row>(db, 'SELECT * FROM results WHERE number = ?').get(row.number);
  return { game: { ...row, number: null }, result: result ? { ...result, number: null } : null };
}

export function isSame(a: Version, b: Version): boolean {
  const matches = (one: Row | null, other: Row | null) =>
    one && other ? Object.keys(one).every((key) => one[key] === other[key]) : one === other;
  return matches(a.game, b.game) && matches(a.result, b.result);
}

function isReadable({ game }: Version): boolean {
  return [game.options, game.moves, game.state].every((json) => parseColumn(json) !== null);
}

/** What counts for a version, the weightiest first. */
function merits(version: Version): number[] {
  const { game, result } = version;
  const moves = parseColumn(game.moves);
  return [
    // A win or a loss stands, or playing on elsewhere would take it back.
    Number(result !== null && result.outcome !== 'abandoned'),
    Number(isReadable(version)),
    Array.isArray(moves) ? moves.length : 0,
    Number(result !== null),
    Object.keys(parseColumn(result?.tallies) ?? {}).length,
    String(game.marks).length,
    Number(!game.set_aside),
  ];
}

/** Between two computers. It orders any two versions, so the order of merging cannot matter. */
export const preferLonger: Preference = (own, other) => {
  const ownMerits = merits(own);
  const lead = merits(other)
    .map((merit, place) => merit - (ownMerits[place] ?? 0))
    .find((difference) => difference !== 0);
  return lead === undefined ? JSON.stringify(other) > JSON.stringify(own) : lead > 0;
};

/** Against the record's own backup, whose game in progress may be longer only because of Undo. */
export const preferOwn: Preference = (own, other) => {
  if (own.result) return other.result !== null && preferLonger(own, other);
  return other.result !== null || (!isReadable(own) && isReadable(other));
};
