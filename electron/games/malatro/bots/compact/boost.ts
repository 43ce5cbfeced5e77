import type { Luck } from '../../scoring/gains.ts';
import type { Beat } from '../../scoring/score.ts';

/** Any run of steps adds `chips` and `money`, and takes the multiplier to `mult * times + add`. */
export interface Boost {
  chips: number;
  times: number;
  add: number;
  money: number;
}

/** Every chance fails. */
export const NO_LUCK = 'none';
/** Every chance is taken at its average. */
export const AVERAGE_LUCK = 'average';

export type Fortune = Luck | typeof NO_LUCK | typeof AVERAGE_LUCK;

function shareOf(odds: number | undefined, luck: Fortune): number {
  if (!odds) return 1;
  return luck === AVERAGE_LUCK ? 1 / odds : Number(luck !== NO_LUCK && luck(odds));
}

export function boostOf(beats: readonly Beat[], luck: Fortune = AVERAGE_LUCK): Boost {
  const boost = { chips: 0, times: 1, add: 0, money: 0 };
  for (const { gain } of beats) {
    const share = shareOf(gain.odds, luck);
    const times = 1 + ((gain.times ?? 1) - 1) * share;
    boost.chips += (gain.chips ?? 0) * share;
    boost.add = (boost.add + (gain.mult ?? 0) * share) * times;
    boost.times *= times;
    boost.money += (gain.money ?? 0) * share;
  }
  return boost;
}

export function averageOf(boosts: readonly Boost[]): Boost {
  if (boosts.length === 0) return boostOf([]);
  const mean = (part: keyof Boost) =>
    boosts.reduce((sum, boost) => sum + boost[part], 0) / boosts.length;
  return { chips: mean('chips'), times: mean('times'), add: mean('add'), money: mean('money') };
}
