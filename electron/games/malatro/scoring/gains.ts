import type { Combination, Bonus } from '../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../shared/games/malatro/types.ts';

/** With `odds`, it happens one time in that many. */
export type Gain = Bonus & { odds?: number };

/** What a joker or boss can know of a play as a whole. */
export interface Play extends Pick<Position, 'deck' | 'jokers' | 'levels' | 'kit'> {
  combination: Combination;
  level: number;
  size: number;
  isFirst: boolean;
  isLast: boolean;
  /** Whether the combination was already played in this round. */
  isRepeat: boolean;
  discardsLeft: number;
  money: number;
  jokerCount: number;
  emptySlots: number;
  isBoss: boolean;
  /** How many jokers have a catch. */
  catches: number;
  /** How many steps the jokers have grown, all together. */
  growth: number;
}

/** What a rule adds to the usual numbers. */
export interface Extras {
  plays?: number;
  discards?: number;
  handSize?: number;
  jokerSlots?: number;
  charmSlots?: number;
  /** The most interest that a blind pays. */
  interest?: number;
  /** What a blind pays, and each play and discard left over. */
  reward?: number;
  playPay?: number;
  discardPay?: number;
  skipPay?: number;
  discardFee?: number;
  /** In percent, off everything in the shop. */
  discount?: number;
  rerollDiscount?: number;
  shelves?: number;
  packChoices?: number;
  /** More chances for each joker on offer to have a finish. */
  finishChances?: number;
  /** More levels for each one that is bought or picked. */
  levelSteps?: number;
}

/** An effect taken `count` times over. Factors grow by adding: ×1.5 twice over is ×2. */
export function scaled({ chips, mult, times }: Bonus, count: number): Bonus {
  const bonus: Bonus = {};
  if (chips !== undefined) bonus.chips = chips * count;
  if (mult !== undefined) bonus.mult = mult * count;
  if (times !== undefined) bonus.times = Math.round(1e6 * (1 + (times - 1) * count)) / 1e6;
  return bonus;
}

/** Says whether a chance of one in `odds` comes off. */
export type Luck = (odds: number) => boolean;
