import { tick } from 'svelte';
import type { Snapshot } from '../../../shared/table.ts';
import { app } from '../../app/connection.svelte.ts';
import { dialogs } from '../../app/dialogs.svelte.ts';

/** Returns whether there was a hand to focus. */
export function focusHand(): boolean {
  const card = document.querySelector<HTMLElement>('[data-hand-card][tabindex="0"]');
  card?.focus();
  return card !== null;
}

/** Whenever what had the focus has left the page, gives it to the hand or else the fallback. */
export function keepFocusAtTable(table: () => Snapshot, fallback: () => HTMLElement | undefined) {
  $effect(() => {
    void [table(), dialogs.current, app.settings, app.notices];
    void tick().then(() => {
      if (document.activeElement === document.body && !focusHand()) fallback()?.focus();
    });
  });
}
