import { onDestroy, untrack } from 'svelte';
import { ASIDE_MS, tempo } from './motion.ts';

/**
 * Follows a value a moment late, for everything but the moving cards. The move's first frame then has
 * only the cards to draw. A newer value does not put it off, or it would wait out a whole burst.
 */
export function trailing<Value>(source: () => Value): () => Value {
  let shown = $state.raw(untrack(source));
  let timer: ReturnType<typeof setTimeout> | undefined;

  function catchUp(): void {
    timer = undefined;
    shown = source();
  }

  $effect(() => {
    const now = source();
    if (tempo() === 0) shown = now;
    else timer ??= setTimeout(catchUp, ASIDE_MS);
  });
  onDestroy(() => clearTimeout(timer));

  return () => shown;
}
