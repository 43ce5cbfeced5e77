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
