import { tick } from 'svelte';
import { isTextBox } from '../app/keys.ts';

const CURSOR = '[data-hand-card][tabindex="0"]';

/** Puts the focus on a card, as the player has asked. Enter then plays that card. */
export function focusCard(): void {
  document.querySelector<HTMLElement>(CURSOR)?.focus();
}

/** Puts the focus on the board, where Enter plays no card. Returns whether there is such a place. */
export function restFocus(): boolean {
  const place = document.querySelector<HTMLElement>(`[data-rest], ${CURSOR}`);
  place?.focus();
  return place !== null;
}

/** Brings the focus to something that has just appeared, unless the player is typing. */
export function takeFocus(element: HTMLElement): void {
  // The hand first hands the focus from a card that has left to its neighbour.
  void tick().then(() => isTextBox(document.activeElement) || element.focus());
}

/** For a button's `mousedown`. A click then leaves the focus where it was, and Enter its meaning. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}
