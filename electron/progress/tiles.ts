import { GAME_IDS, infoOf } from '../../shared/games/index.ts';
import type { TileStatus } from '../../shared/ipc.ts';
import type { SavedGames } from '../play/saved-games.ts';
import type { ParlourRecord } from '../record/index.ts';
import { ladderIn } from './ladder.ts';

/** How each game stands, for its tile at Home. */
export function tileStatuses(record: ParlourRecord, saved: SavedGames): TileStatus[] {
  return GAME_IDS.map((game) => {
    const { peak } = infoOf(game);
    return {
      game,
      inProgress: saved.toContinue(game) !== null,
      standings: record.ifKnown(() => record.standings(game)),
      ladder: record.ifKnown(() => ladderIn(record, game)),
      peak: peak ? record.ifKnown(() => record.highestTally(game, peak.tally)) : null,
    };
  });
}
