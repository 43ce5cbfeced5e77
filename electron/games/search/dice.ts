import { deriveSeed } from '../random.ts';

/** A generator for playout loops, where `Random` is too slow. Never use it for a deal. */
export class Dice {
  private state: number;

  constructor(seed: number) {
    this.state = deriveSeed(seed, 'dice') | 0;
  }

  /** From 0 up to, but not including, 1. This is the Mulberry32 generator. */
  fraction(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  /** Whether a chance of one in `odds` comes off. */
  readonly isLucky = (odds: number): boolean => this.below(odds) === 0;

  below(limit: number): number {
    return (this.fraction() * limit) | 0;
  }
}

export function shuffled<Item>(items: readonly Item[], dice: Dice): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = dice.below(last + 1);
    const item = result[other] as Item;
    result[other] = result[last] as Item;
    result[last] = item;
  }
  return result;
}
