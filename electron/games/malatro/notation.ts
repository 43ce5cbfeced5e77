/** Null unless the word is a place in a list of that length, written in the one plain way. */
export function readPlace(word: string | undefined, length: number): number | null {
  return word !== undefined && /^(0|[1-9]\d*)$/.test(word) && Number(word) < length
    ? Number(word)
    : null;
}

/** Null unless the words are such places, in ascending order. */
export function readPlaces(words: readonly string[], length: number): number[] | null {
  const places = words.flatMap((word) => readPlace(word, length) ?? []);
  const ascends = places.every((place, index) => place > (places[index - 1] ?? -1));
  return ascends && places.length === words.length ? places : null;
}

export function writeMove(verb: string, places: readonly number[]): string {
  return [verb, ...places].join(' ');
}

/** Every way to choose 1 to `most` places in a list. */
export function selections(length: number, most: number): number[][] {
  let found: number[][] = [[]];
  for (let place = 0; place < length; place++) {
    const open = found.filter((chosen) => chosen.length < most);
    found = [...found, ...open.map((chosen) => [...chosen, place])];
  }
  return found.slice(1);
}
