/** How one card of a hand stands. */
export interface HandCard {
  /** Unique on the board, and the same wherever the card goes. */
  id: string;
  /** Its name and state, for screen readers. */
  label: string;
  /** It lifts, to show that it can be played. */
  playable?: boolean;
  /** Leave it out in a game where cards are not selected. */
  selected?: boolean;
  hinted?: boolean;
  /** The coach's reason speaks of it. */
  named?: boolean;
  /** It lies a little apart from the card before it. */
  apart?: boolean;
  /**
   * It has been played, and lies this many cards right of the CSS anchor `--laid`. It stays the
   * same element, so that it is moved and not drawn again.
   */
  laidAt?: number;
  faint?: boolean;
}

/** Where a key moves the focus in a hand. Up and down go round the playable cards. */
export function placeAfterKey(key: string, place: number, cards: readonly HandCard[]) {
  const playable = cards.flatMap((card, index) => (card.playable ? [index] : []));
  switch (key) {
    case 'ArrowLeft':
      return (place + cards.length - 1) % cards.length;
    case 'ArrowRight':
      return (place + 1) % cards.length;
    case 'ArrowUp':
      return playable.find((index) => index > place) ?? playable[0];
    case 'ArrowDown':
      return playable.findLast((index) => index < place) ?? playable.at(-1);
    case 'Home':
      return 0;
    case 'End':
      return cards.length - 1;
    default:
      return undefined;
  }
}

/** The same from the hand itself, where the first step is onto the card at `place`. */
export function placeOnEntering(key: string, place: number, cards: readonly HandCard[]) {
  const isSideways = key === 'ArrowLeft' || key === 'ArrowRight';
  const isUpOrDown = key === 'ArrowUp' || key === 'ArrowDown';
  const staysPut = isSideways || (isUpOrDown && cards[place]?.playable);
  return staysPut ? place : placeAfterKey(key, place, cards);
}
