import { prefersReducedMotion } from 'svelte/motion';
import { TEMPO } from '../../shared/settings.ts';
import { app } from './connection.svelte.ts';

/** What to multiply any duration by. At 0, show the end at once. In CSS it is `--tempo`. */
export function tempo(): number {
  return prefersReducedMotion.current ? 0 : TEMPO[app.settings.speed];
}

export const EASE = 'cubic-bezier(0.2, 0.8, 0.25, 1)';

/** Everything but the moving card waits this long, so that the card is on screen and moving first. */
export const ASIDE_MS = 60;

export function shake(element: Element | null | undefined): void {
  const offsets = [0, -7, 7, -5, 4, 0];
  const frames = offsets.map((offset) => ({ transform: `translateX(${offset}%)` }));
  element?.animate(frames, { duration: 300 * tempo() });
}

/** Puts work off until the coming frame has been drawn. Returns a way to call it off. */
export function afterNextFrame(work: () => void): () => void {
  let request = requestAnimationFrame(() => (request = requestAnimationFrame(work)));
  return () => cancelAnimationFrame(request);
}
