import type { Database } from 'better-sqlite3';
import { GAME_IDS, type GameId } from '../../shared/games/index.ts';
import type { Comparison, Holding } from '../../shared/restore.ts';
import { rowsInProgress } from './games.ts';
import { differences } from './merge.ts';
import { statement } from './statements.ts';
import { preferLonger, type Version } from './versions.ts';

function holdingOf(db: Database, game: GameId): Holding {
  const sql = 'SELECT count(*) AS ended, max(ended_at) AS lastEnded FROM results WHERE game = ?';
  const results = statement(db, sql).get(game) as Omit<Holding, 'inProgress'>;
  return { ...results, inProgress: rowsInProgress(db, game).length };
}

const isInProgress = ({ game }: Version) => !game.ended && !game.set_aside;

/** What the record and a file hold, and what merging or replacing would do. Nothing is written. */
export function compare(db: Database, file: Database): Comparison {
  const merge: Comparison['merge'] = { added: 0, updated: 0, inProgress: [] };
  const changed = new Set<string>();
  const own = GAME_IDS.flatMap((game) => rowsInProgress(db, game));
  const afterMerge = new Map<string, unknown>(own.map(({ id, game }) => [id, game]));

  for (const { id, own: ours, other, isTaken } of differences(db, file, preferLonger)) {
    if (ours) changed.add(id);
    if (!isTaken) continue;
    merge[ours ? 'updated' : 'added']++;
    const game = own.find((row) => row.id === id)?.game;
    if (game) merge.inProgress.push({ game, fate: isInProgress(other) ? 'moves-on' : 'ends' });
    if (isInProgress(other)) afterMerge.set(id, other.game.game);
    else afterMerge.delete(id);
  }
  for (const game of GAME_IDS) {
    const unfinished = [...afterMerge.values()].filter((kind) => kind === game);
    if (unfinished.length > 1) merge.inProgress.push({ game, fate: 'has-company' });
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
      inProgress: [...new Set(own.filter(({ id }) => isLost(id)).map(({ game }) => game))],
    },
  };
}
