// In a playout, a small set is a number with one bit for each member.

export function countOf(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export function highestOf(bits: number): number {
  return 31 - Math.clz32(bits);
}

export function lowestOf(bits: number): number {
  return highestOf(bits & -bits);
}

export function bitsOf(places: readonly number[]): number {
  return places.reduce((bits, place) => bits | (1 << place), 0);
}
