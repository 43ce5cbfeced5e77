import { tick } from 'svelte';
import { app } from '../app/connection.svelte.ts';
import { dialogs } from '../app/dialogs.svelte.ts';
import { restFocus } from '../cards/focus.ts';

/** Whenever what had the focus has left the page, gives it to the board or else the fallback. */
export function keepFocusAtTable(watch: () => unknown, fallback: () => HTMLElement | undefined) {
  $effect(() => {
    void [watch(), dialogs.current, app.settings, app.notices];
    void tick().then(() => {
      if (document.activeElement === document.body && !restFocus()) fallback()?.focus();
    });
  });
}
