/** Every place counts from 0: in the hand as it was drawn, the joker row or the shop. */
export type Move =
  | { verb: 'play' | 'discard'; places: readonly number[] }
  | { verb: 'add'; joker: string }
  | { verb: 'remove' | 'sell'; slot: number }
  /** `picks` are places among the cards that come with a change to the deck. */
  | { verb: 'buy'; offer: number; picks: readonly number[] }
  | { verb: 'move'; from: number; to: number }
  | { verb: 'begin' | 'reroll' };

/** Stands for a place that is missing or badly written, which the rules then refuse by name. */
const NOWHERE = -1;

const placeOf = (word = '') => (/^(0|[1-9]\d*)$/.test(word) ? Number(word) : NOWHERE);
const onlyPlaceOf = (words: readonly string[]) => placeOf(words.join(' '));

/** Reads the notation, such as `play 0 2 5`. Null if it has no verb of this game. */
export function parseMove(text: unknown): Move | null {
  if (text === 'begin' || text === 'reroll') return { verb: text };
  const [verb, ...words] = typeof text === 'string' ? text.split(' ') : [];
  const [first, ...others] = words;
  switch (verb) {
    case 'play':
    case 'discard':
      return { verb, places: words.map(placeOf) };
    case 'add':
      return { verb, joker: words.join(' ') };
    case 'remove':
    case 'sell':
      return { verb, slot: onlyPlaceOf(words) };
    case 'buy':
      return { verb, offer: placeOf(first), picks: others.map(placeOf) };
    case 'move':
      return { verb, from: placeOf(first), to: onlyPlaceOf(others) };
    default:
      return null;
  }
}

export function formatMove(move: Move): string {
  switch (move.verb) {
    case 'play':
    case 'discard':
      return [move.verb, ...move.places].join(' ');
    case 'add':
      return `add ${move.joker}`;
    case 'remove':
    case 'sell':
      return `${move.verb} ${move.slot}`;
    case 'buy':
      return ['buy', move.offer, ...move.picks].join(' ');
    case 'move':
      return `move ${move.from} ${move.to}`;
    default:
      return move.verb;
  }
}

/** The rules want each place once, in rising order. */
export function rising(places: Iterable<number>): number[] {
  return [...new Set(places)].sort((a, b) => a - b);
}
