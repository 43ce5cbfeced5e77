import { onMount } from 'svelte';
import type { ReviewSnapshot } from '../../../shared/review.ts';
import { request } from '../../app/connection.svelte.ts';
import { lineName } from './words.ts';

/** The names of a review's decisions. Each takes a whole view, so they come a few at a time. */
export function fetchMoveNames({ id, game, decisionCount }: ReviewSnapshot): () => string[] {
  let names = $state.raw<string[]>([]);
  let isWanted = true;

  async function fetchAll(): Promise<void> {
    while (names.length < decisionCount) {
      const lines = await request('review-moves', { id, from: names.length });
      if (!isWanted || !lines?.length) return;
      names = [...names, ...lines.map((line) => lineName(line, game))];
    }
  }

  onMount(() => {
    void fetchAll();
    return () => (isWanted = false);
  });

  return () => names;
}
