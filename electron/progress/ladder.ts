import { infoOf, type GameId } from '../../shared/games/index.ts';
import { rungAgainst, RUNGS, starsForWin, type Ladder } from '../../shared/ladder.ts';
import type { ParlourRecord } from '../record/index.ts';

/** Null for a game without one. */
export function ladderIn(record: ParlourRecord, game: GameId): Ladder | null {
  const { ladder: options, variant } = infoOf(game);
  if (options === undefined) return null;

  const ladder: Ladder = Array.from({ length: RUNGS }, () => 0);
  for (const { rivals, accuracy } of record.rivalsBeaten(game, variant(options))) {
    const rung = rungAgainst(game, rivals);
    if (rung !== null) ladder[rung] = Math.max(ladder[rung] ?? 0, starsForWin(accuracy));
  }
  return ladder;
}
