/** Every place counts from 0: in the hand as it was drawn, the joker row or the shop. */
export type Move =
  | { verb: 'play' | 'discard'; places: readonly number[] }
  | { verb: 'add'; joker: string }
  | { verb: 'remove' | 'sell' | 'pawn'; slot: number }
  /** `picks` are places among the cards that come with a change to the deck. */
  | { verb: 'buy'; offer: number; picks: readonly number[] }
  | { verb: 'move'; from: number; to: number }
  /** `picks` are places in the hand or, in the shop, among the cards laid out there. */
  | { verb: 'use'; slot: number; picks: readonly number[] }
  | { verb: 'pick'; choice: number }
  | { verb: (typeof LONE_VERBS)[number] };

const LONE_VERBS = ['begin', 'reroll', 'skip', 'collect', 'pass', 'endless'] as const;

/** Stands for a place that is missing or badly written, which the rules then refuse by name. */
const NOWHERE = -1;

const placeOf = (word = '') => (/^(0|[1-9]\d*)$/.test(word) ? Number(word) : NOWHERE);
const onlyPlaceOf = (words: readonly string[]) => placeOf(words.join(' '));

/** Reads the notation, such as `play 0 2 5`. Null if it has no verb of this game. */
export function parseMove(text: unknown): Move | null {
  const lone = LONE_VERBS.find((verb) => verb === text);
  if (lone) return { verb: lone };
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
    case 'pawn':
      return { verb, slot: onlyPlaceOf(words) };
    case 'use':
      return { verb, slot: placeOf(first), picks: others.map(placeOf) };
    case 'pick':
      return { verb, choice: onlyPlaceOf(words) };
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
    case 'pawn':
      return `${move.verb} ${move.slot}`;
    case 'use':
      return ['use', move.slot, ...move.picks].join(' ');
    case 'pick':
      return `pick ${move.choice}`;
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
