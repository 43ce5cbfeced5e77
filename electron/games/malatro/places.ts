/** Whether these are places in a list of that length, each once and in rising order. */
export function arePlaces(places: readonly number[], length: number): boolean {
  return places.every((place, index) => place > (places[index - 1] ?? -1) && place < length);
}

/** Whether they are 1 to `most` such places, or none if that is 0. */
export function arePicks(places: readonly number[], length: number, most: number): boolean {
  return places.length <= most && (most === 0 || places.length > 0) && arePlaces(places, length);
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
