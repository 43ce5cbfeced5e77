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

/** "+30 chips and ×2 multiplier" */
export function gainText({ chips, mult, times, money, odds }: Gain): string {
  const parts = [
    chips === undefined ? [] : `+${chips} chips`,
    mult === undefined ? [] : `+${mult} multiplier`,
    times === undefined ? [] : `×${times} multiplier`,
    money === undefined ? [] : `$${money}`,
  ];
  return (odds ? `1 chance in ${odds} of ` : '') + parts.flat().join(' and ');
}

/** An effect taken `count` times over. Factors grow by adding: ×1.5 twice over is ×2. */
export function scaled({ chips, mult, times }: Effect, count: number): Effect {
  const effect: Effect = {};
  if (chips !== undefined) effect.chips = chips * count;
  if (mult !== undefined) effect.mult = mult * count;
  if (times !== undefined) effect.times = 1 + (times - 1) * count;
  return effect;
}

/** "1 more play", "2 fewer discards" */
export function extrasText({ plays = 0, discards = 0, handSize = 0 }: Extras): string {
  const part = (change: number, noun: string, ending = '') => {
    const size = Math.abs(change);
    const plural = size === 1 ? '' : 's';
    return size === 0 ? [] : `${size} ${change > 0 ? 'more' : 'fewer'} ${noun}${plural}${ending}`;
  };
  const parts = [
    part(plays, 'play'),
    part(discards, 'discard'),
    part(handSize, 'card', ' in hand'),
  ];
  return parts.flat().join(' and ');
}
