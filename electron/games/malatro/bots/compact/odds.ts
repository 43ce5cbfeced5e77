// The chances by which a playout judges a draw. The rough ones were set by trial.
import { KIND } from './tables.ts';

type Outlook = readonly (readonly [kind: number, size: number, chance: number])[];

/** Roughly what keeping sets turns into after a full draw, by the number of cards kept. */
export const SET_OUTLOOKS: Record<'pair' | 'twoPair' | 'three', Outlook> = {
  pair: [
    [KIND['two-pair'], 4, 0.5],
    [KIND['three-of-a-kind'], 3, 0.1],
    [KIND['full-house'], 5, 0.12],
  ],
  twoPair: [
    [KIND['two-pair'], 4, 0.66],
    [KIND['full-house'], 5, 0.34],
  ],
  three: [
    [KIND['three-of-a-kind'], 3, 0.44],
    [KIND['full-house'], 5, 0.45],
    [KIND['four-of-a-kind'], 4, 0.11],
  ],
};

/** Three cards of a straight come home about this often for each card drawn and height wanted. */
export const LONG_STRAIGHT_ODDS = 0.0125;

/** A missed flush or straight is not lost: it may come with a later draw. */
export const SECOND_CHANCE = 0.3;

/**
 * For a straight flush: the share of each later discard that goes on it, of two wanted cards that
 * fit together, and of its score that is gained over the plain flush.
 */
export const RARE_DRAW = { laterDiscard: 0.25, fittingPair: 0.5, gain: 0.8 };

/** The chance that `draws` of `unseen` cards include at least `needed` of the `outs`. */
export function chanceOf(needed: number, outs: number, draws: number, unseen: number): number {
  const misses = unseen - outs;
  if (outs < needed || draws < needed) return 0;
  if (misses < draws) return 1;
  let exactly = 1;
  for (let draw = 0; draw < draws; draw++) exactly *= (misses - draw) / (unseen - draw);
  let fewer = 0;
  for (let hits = 0; hits < needed; hits++) {
    fewer += exactly;
    exactly *= ((outs - hits) * (draws - hits)) / ((hits + 1) * (misses - draws + hits + 1));
  }
  return 1 - fewer;
}
