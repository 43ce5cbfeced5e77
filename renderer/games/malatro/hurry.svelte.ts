import type { View } from '../../../shared/games/malatro/types.ts';
import { t } from '../../../shared/words/index.ts';
import { isDialogOpen } from '../../app/dialogs.svelte.ts';
import { isPress, isWriting } from '../../app/keys.ts';
import { showRefusal } from '../../app/refusal.svelte.ts';

/** Presses closer together than this are one run of them. */
const RUN_GAP_MS = 600;
/** Someone who is still pressing after this long has seen the table. */
const LONGEST_RUN_MS = 2500;

/** Keeps a run of Enters, however many, from passing through a shop or a choice of blinds. */
export function watchHurry(view: () => View) {
  const phase = $derived(view().run?.campaign ? view().phase : null);
  let arrival = -Infinity;
  let lastPress = -Infinity;

  $effect(() => {
    arrival = phase === 'shop' || phase === 'blind' ? performance.now() : -Infinity;
    lastPress = arrival;
  });

  function check(event: KeyboardEvent): void {
    const now = performance.now();
    const isRunning = now - lastPress < RUN_GAP_MS && now - arrival < LONGEST_RUN_MS;
    const isHurried = isRunning && isPress(event) && !isWriting(event.target) && !isDialogOpen();
    lastPress = isHurried ? now : -Infinity;
    if (!isHurried) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    showRefusal(t('malatro.hurried'));
  }

  return { check };
}
