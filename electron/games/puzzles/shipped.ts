import type { Idea } from '../../../shared/contract.ts';
import type { GameId } from '../../../shared/games/index.ts';
import type { Puzzle } from '../../../shared/puzzles.ts';
import { rulesOf } from '../index.ts';

/** The files are not checked here: test/learn/puzzles checks all that is in them. */
async function allOf(game: GameId): Promise<readonly Puzzle[]> {
  return ((await rulesOf(game).puzzles?.())?.default ?? []) as Puzzle[];
}

/** Those that may be posed. */
export async function shippedPuzzles(game: GameId): Promise<readonly Puzzle[]> {
  return (await allOf(game)).filter(({ isExample }) => !isExample);
}

/** The position on an idea's page. */
export async function exampleOf(game: GameId, idea: Idea): Promise<Puzzle | undefined> {
  return (await allOf(game)).find((puzzle) => puzzle.isExample && puzzle.idea === idea);
}
