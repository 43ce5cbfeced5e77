import { resultIn } from '../store/games.ts';
import { parseColumn, type Row } from '../store/statements.ts';

/** One game as one record has it, less the row number, which differs from record to record. */
export interface Version {
  game: Row;
  result: Row | null;
}

/** Whether the second version of a game should take the place of the first. */
export type Preference = (own: Version, other: Version) => boolean;

export function versionOf(row: Row): Version {
  return { game: { ...row, number: null }, result: resultIn(row) };
}

export function isSame(a: Version, b: Version): boolean {
  return Object.keys(a.game).every((key) => a.game[key] === b.game[key]);
}

export const isResultOnly = (row: Row): boolean => row.state === 'null';

function movesIn({ game }: Version): number {
  const moves = parseColumn(game.moves);
  return Array.isArray(moves) ? moves.length : 0;
}

/** The ranking of a version of a game, most important part first. */
function merits(version: Version): number[] {
  const { game, result } = version;
  // A daily deal is uncounted only if it was left before it was begun.
  const isLeft = result?.outcome === 'abandoned' || (game.daily && result?.outcome === 'uncounted');
  return [
    // A win or a loss stands, or playing on elsewhere would take it back.
    Number(result !== null && !isLeft),
    Number(!isResultOnly(game)),
    movesIn(version),
    Number(result !== null),
    Object.keys(parseColumn(result?.tallies) ?? {}).length,
    Object.keys(result ?? {}).length,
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
  if (other.result) return merits(own).join() !== merits(other).join() && preferLonger(own, other);
  const isSamePosition = !own.result && own.game.state === other.game.state;
  return isSamePosition && movesIn(own) === 0 && movesIn(other) > 0;
};

/** Against a copy of the record that was saved after it. */
export const preferLater: Preference = (own, other) => !own.result || preferOwn(own, other);
