import { bit, KINDS, stepsOf, TWO_HUNDRED } from './kinds.ts';

/** One seat's cards in a race, the drawn card among them. */
export class Hand {
  private readonly counts = new Int8Array(KINDS);
  /** The kinds in it. */
  held = 0;
  /** How far its distances below 200 would go. */
  safeSteps = 0;

  copy(other: Hand): void {
    this.counts.set(other.counts);
    this.held = other.held;
    this.safeSteps = other.safeSteps;
  }

  copies(kind: number): number {
    return this.counts[kind] ?? 0;
  }

  take(kind: number): void {
    this.counts[kind] = this.copies(kind) + 1;
    this.held |= bit(kind);
    if (kind < TWO_HUNDRED) this.safeSteps += stepsOf(kind);
  }

  giveUp(kind: number): void {
    const left = this.copies(kind) - 1;
    this.counts[kind] = left;
    if (left === 0) this.held &= ~bit(kind);
    if (kind < TWO_HUNDRED) this.safeSteps -= stepsOf(kind);
  }
}
