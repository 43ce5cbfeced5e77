import { LONGEST_TYPED_MOVE } from '../../shared/table.ts';
import { app, request } from './connection.svelte.ts';
import { voice } from './voice.svelte.ts';

const IN_REVIEW = 'This is a review. Choose “Try from here” to play on from this position.';

/** Asks for a move in the game's notation. False if it is refused; the reason is then shown. */
export async function makeMove(move: string): Promise<boolean> {
  if (!app.table) {
    voice.object(IN_REVIEW);
    return false;
  }
  return (await request('move', { move, revision: app.table.revision })) ?? false;
}

/** Sends text as the move box would. Empty text is Continue. */
export async function typeMove(text: string, selection: number[] = []) {
  const refused = { accepted: false, selection: null };
  if (!app.table) {
    voice.object(IN_REVIEW);
    return refused;
  }
  // One character over the limit is enough for main to say that it is too long.
  const clipped = text.slice(0, LONGEST_TYPED_MOVE + 1);
  return (await request('type', { text: clipped, selection })) ?? refused;
}
