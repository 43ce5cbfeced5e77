import type { Combination, Effect, Face } from '../../../../shared/games/malatro/pieces.ts';

/** With `odds`, it happens one time in that many. */
export type Gain = Effect & { odds?: number };

/** What a joker or boss can know of a play as a whole. */
export interface Play {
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
  deck: readonly Face[];
}

/** What a joker or boss adds to the allowances of a round. */
export interface Extras {
  plays?: number;
  discards?: number;
  handSize?: number;
}

/** An effect taken `count` times over. Factors grow by adding: ×1.5 twice over is ×2. */
export function scaled({ chips, mult, times }: Effect, count: number): Effect {
  const effect: Effect = {};
  if (chips !== undefined) effect.chips = chips * count;
  if (mult !== undefined) effect.mult = mult * count;
  if (times !== undefined) effect.times = 1 + (times - 1) * count;
  return effect;
}

/** Says whether a chance of one in `odds` comes off. */
export type Luck = (odds: number) => boolean;
