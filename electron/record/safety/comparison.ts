import type { Database } from 'better-sqlite3';
import { GAME_IDS, type GameId } from '../../../shared/games/index.ts';
import type { Comparison, Fate, Holding } from '../../../shared/restore.ts';
import { attemptsLacking } from '../store/attempts.ts';
import { rowsInProgress } from '../store/games.ts';
import { differences, type Difference } from './merge.ts';
import { statement } from '../store/statements.ts';
import { preferLonger, type Version } from './versions.ts';

function holdingOf(db: Database, game: GameId): Holding {
  const sql = 'SELECT count(*) AS ended, max(ended_at) AS lastEnded FROM results WHERE game = ?';
  const results = statement(db, sql).get(game) as Omit<Holding, 'inProgress'>;
  return { ...results, inProgress: rowsInProgress(db, game).length };
}

const isInProgress = ({ game }: Version) => !game.ended && !game.set_aside;

function fateOf({ own, other, isTaken }: Difference): Fate | null {
  if (!isTaken) return isInProgress(other) ? 'gives-way' : null;
  if (!own || !isInProgress(own)) return null;
  return isInProgress(other) ? 'moves-on' : 'ends';
}

/** What the record and a file hold, and what merging or replacing would do. Nothing is written. */
export function compare(db: Database, file: Database): Comparison {
  const attempts = attemptsLacking(db, file).length;
  const merge: Comparison['merge'] = { added: 0, updated: 0, attempts, inProgress: [] };
  const changed = new Set<string>();
  const own = GAME_IDS.flatMap((game) => rowsInProgress(db, game));
  const afterMerge = new Map(own.map((row) => [row.id, row]));

  for (const difference of differences(db, file, preferLonger)) {
    const { id, own: ours, other, isTaken } = difference;
    if (ours) changed.add(id);
    const game = GAME_IDS.find((known) => known === other.game.game);
    const fate = fateOf(difference);
    if (game && fate) merge.inProgress.push({ game, fate });
    if (!isTaken) continue;
    merge[ours ? 'updated' : 'added']++;
    if (isInProgress(other)) afterMerge.set(id, other.game);
    else afterMerge.delete(id);
  }
  for (const game of GAME_IDS) {
    const unfinished = [...afterMerge.values()].filter((row) => row.game === game);
    const slots = new Set(unfinished.map(({ daily, deal }) => daily && deal));
    if (unfinished.length > slots.size) merge.inProgress.push({ game, fate: 'has-company' });
  }

  const inFile = statement(file, 'SELECT 1 FROM games WHERE id = ?');
  const isLost = (id: string) => changed.has(id) || !inFile.get(id);
  const ended = statement<string>(db, 'SELECT id FROM games JOIN results USING (number)');
  return {
    holdings: GAME_IDS.map((game) => ({
      game,
      inFile: holdingOf(file, game),
      inRecord: holdingOf(db, game),
    })),
    merge,
    replace: {
      removed: ended.pluck().all().filter(isLost).length,
      attempts: attemptsLacking(file, db).length,
      inProgress: GAME_IDS.filter((game) =>
        own.some((row) => row.game === game && isLost(String(row.id))),
      ),
    },
  };
}
