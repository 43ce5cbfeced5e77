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
