/** Checks that a stacked deck is the game's own deck in another order. */
export function checkStackedDeck<Card extends string>(
  stacked: readonly string[],
  deck: readonly Card[],
): Card[] {
  if (stacked.toSorted().join() !== deck.toSorted().join()) {
    throw new RangeError(`A stacked deck must hold exactly the game's ${deck.length} cards`);
  }
  return [...stacked] as Card[];
}

/** The deck with these cards on top, which have spaces between them. */
export function stackedWith(top: string, deck: readonly string[]): string[] {
  const cards = top.trim().split(/\s+/);
  return [...cards, ...cards.reduce((rest, card) => rest.toSpliced(rest.indexOf(card), 1), deck)];
}
