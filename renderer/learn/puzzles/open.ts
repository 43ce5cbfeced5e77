import type { GameId } from '../../../shared/games/index.ts';
import type { PuzzleKind } from '../../../shared/puzzles.ts';
import { request } from '../../app/connection.svelte.ts';
import { dialogs } from '../../app/dialogs.svelte.ts';
import { showRefusal } from '../../app/refusal.svelte.ts';

export async function openPuzzle(game: GameId, kind: PuzzleKind): Promise<void> {
  dialogs.close();
  showRefusal(await request('puzzle', { game, kind }));
}
