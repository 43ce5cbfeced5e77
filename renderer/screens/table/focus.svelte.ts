import { tick } from 'svelte';
import { app } from '../../app/connection.svelte.ts';
import { dialogs } from '../../app/dialogs.svelte.ts';

/** Returns whether there was a hand to focus. */
export function focusHand(): boolean {
  const card = document.querySelector<HTMLElement>('[data-hand-card][tabindex="0"]');
  card?.focus();
  return card !== null;
}

/** Whenever what had the focus has left the page, gives it to the hand or else the fallback. */
export function keepFocusAtTable(watch: () => unknown, fallback: () => HTMLElement | undefined) {
  $effect(() => {
    void [watch(), dialogs.current, app.settings, app.notices];
    void tick().then(() => {
      if (document.activeElement === document.body && !focusHand()) fallback()?.focus();
    });
  });
}
