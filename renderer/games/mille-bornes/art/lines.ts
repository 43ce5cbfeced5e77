const SOFT_HYPHEN = '\u00ad';

/** A card's name in one line if it has room or cannot break, and otherwise in the evenest two. */
export function linesOf(name: string, room: number): string[] {
  const whole = (text: string) => text.replaceAll(SOFT_HYPHEN, '').trim();
  if (whole(name).length <= room) return [whole(name)];

  const pairs = [...name.matchAll(/[ \u00ad-]/g)].map(({ index, 0: joint }) => [
    whole(name.slice(0, index)) + (joint === ' ' ? '' : '-'),
    whole(name.slice(index + 1)),
  ]);
  const widthOf = (lines: string[]) => Math.max(...lines.map(({ length }) => length));
  // Of two as even, the later break keeps "Out of" together.
  return pairs.reverse().sort((a, b) => widthOf(a) - widthOf(b))[0] ?? [name];
}
