import { tick } from 'svelte';
import { isTextBox } from '../../app/keys.ts';

/** Brings the focus to something that has just appeared, unless the player is typing. */
export function takeFocus(element: HTMLElement): void {
  // The hand first hands the focus from a card that has left to its neighbour.
  void tick().then(() => isTextBox(document.activeElement) || element.focus());
}
