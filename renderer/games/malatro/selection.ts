export function toggled(places: readonly number[], place: number): number[] {
  return places.includes(place) ? places.filter((other) => other !== place) : [...places, place];
}
