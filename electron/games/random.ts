import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
}

/**
 * Derives an unrelated 32-bit seed for each purpose, so that neighbouring deal numbers share
 * nothing and one use of the generator never shifts another. Deal numbers depend on it: never change it.
 */
export function deriveSeed(seed: number, ...purpose: readonly (string | number)[]): number {
  let hash = 0x811c9dc5;
  for (const character of [seed, ...purpose].join('/')) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

export function randomFor(seed: number, ...purpose: readonly (string | number)[]): Random {
  const generator = xoroshiro128plus(deriveSeed(seed, ...purpose));
  // The generator's first outputs still resemble its seed.
  generator.jump();

  const below = (limit: number) => uniformInt(generator, 0, limit - 1);

  function pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError('There is nothing to pick from');
    return items[below(items.length)] as Item;
  }

  function shuffle<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(below(left.length), 1));
  }

  return { below, pick, shuffle };
}
