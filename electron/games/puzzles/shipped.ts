import type { GameId } from '../../../shared/games/index.ts';
import type { Puzzle } from '../../../shared/puzzles.ts';

/** `npm run puzzles` writes these files, and test/puzzles checks all that is in them. */
const SETS: Record<GameId, () => Promise<{ default: unknown }>> = {
  'mickey-mantle': () => import('../mickey-mantle/puzzles.json', { with: { type: 'json' } }),
  'mille-bornes': () => import('../mille-bornes/puzzles.json', { with: { type: 'json' } }),
  malatro: () => import('../malatro/puzzles.json', { with: { type: 'json' } }),
};

export async function shippedPuzzles(game: GameId): Promise<readonly Puzzle[]> {
  return (await SETS[game]()).default as Puzzle[];
}
