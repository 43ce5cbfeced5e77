import { getAbortSignal } from 'svelte';
import type { ReviewSnapshot } from '../../../shared/review.ts';
import { app, request } from '../../app/connection.svelte.ts';
import { lineName } from './words.ts';

/** The names of a review's decisions. Each takes a whole view, so they come a few at a time. */
export function fetchMoveNames({ id, game, decisionCount }: ReviewSnapshot): () => string[] {
  let names = $state.raw<string[]>([]);

  async function fetchAll(signal: AbortSignal): Promise<void> {
    for (let from = 0; from < decisionCount; from = names.length) {
      const lines = await request('review-moves', { id, from });
      if (signal.aborted || !lines?.length) return;
      names = [...names.slice(0, from), ...lines.map((line) => lineName(line, game))];
    }
  }

  // The views are not kept, so another language fetches them again.
  $effect(() => {
    void app.language;
    void fetchAll(getAbortSignal());
  });

  return () => names;
}
