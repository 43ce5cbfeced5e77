export interface Move {
  verb: string;
  /** What follows the verb, as written. */
  words: string[];
  /** The same as places in the hand, the joker row or the shop. */
  places: number[];
}

export function readMove(move: string): Move {
  const [verb = '', ...words] = move.split(' ');
  return { verb, words, places: words.map(Number) };
}

/** The rules want each card once, in ascending order. */
export function withCards(move: string, places: readonly number[]): string {
  return [move, ...[...new Set(places)].sort((a, b) => a - b)].join(' ');
}

export function toggled(places: readonly number[], place: number): number[] {
  return places.includes(place) ? places.filter((other) => other !== place) : [...places, place];
}
