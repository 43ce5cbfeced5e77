import type { GameId } from '../../../shared/games/index.ts';
import type { Puzzle } from '../../../shared/puzzles.ts';
import { rulesOf } from '../index.ts';

/** The files are not checked here: test/learn/puzzles checks all that is in them. */
export async function shippedPuzzles(game: GameId): Promise<readonly Puzzle[]> {
  return ((await rulesOf(game).puzzles?.())?.default ?? []) as Puzzle[];
}
