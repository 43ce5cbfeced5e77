import type { Refusal } from '../../shared/table.ts';
import { playSound } from './sound.ts';

/** Why the last thing typed or clicked was refused: a code from main, or the page's own words. */
export const refusal = new (class {
  shown = $state.raw<{ id: number; why: string | Refusal } | null>(null);
})();

let count = 0;

/** Takes a reply's answer as it comes: without a refusal, it does nothing. */
export function showRefusal(why: string | Refusal | null | undefined): void {
  if (!why) return;
  // A held key would otherwise buzz and flicker.
  if (JSON.stringify(refusal.shown?.why) !== JSON.stringify(why)) void playSound('refuse');
  refusal.shown = { id: ++count, why };
}

export function clearRefusal(): void {
  refusal.shown = null;
}
