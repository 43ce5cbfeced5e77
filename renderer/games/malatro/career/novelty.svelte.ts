// Which pieces the player is meeting for the first time.

import { createContext, onMount } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import { app, request } from '../../../app/connection.svelte.ts';

interface Novelty {
  isNew(key: string): boolean;
  /** A piece that has been shown, and has left the screen, is new no more. */
  markMet(key: string): void;
}

const [getNovelty, setNovelty] = createContext<Novelty>();
export { getNovelty };

/** For a board. Nothing is new in a review or an exercise, nor until the other Runs have been read. */
export function followNovelty(isRun: boolean): void {
  const met = new SvelteSet<string>();
  let isRead = $state(false);
  setNovelty({ isNew: (key) => isRead && !met.has(key), markMet: (key) => met.add(key) });

  onMount(async () => {
    const { screen } = app;
    if (!isRun || screen.kind !== 'table') return;
    const career = await request('career', { game: 'malatro', without: screen.id });
    for (const { kind, met: pieces } of career?.shelves ?? []) {
      for (const { id } of pieces) met.add(`${kind}:${id}`);
    }
    isRead = career !== null;
  });
}
