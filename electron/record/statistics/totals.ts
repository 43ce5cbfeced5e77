import type { Figure } from '../../../shared/contract.ts';
import type { Totals } from '../../../shared/statistics.ts';
import type { Counts, Kind } from './results.ts';
import type { Tallies } from '../store/games.ts';

export function totalsOf({ played, won, abandoned, scored, scoreSum }: Counts): Totals {
  return {
    played,
    won,
    lost: played - won,
    abandoned,
    winRate: played > 0 ? won / played : null,
    meanScore: scored > 0 ? scoreSum / scored : null,
  };
}

export function addUp(kinds: readonly Kind[]): Counts & { assisted: number } {
  const sum = { played: 0, won: 0, abandoned: 0, scored: 0, scoreSum: 0, assisted: 0 };
  for (const { outcome, count, isScored, scoreSum, assisted } of kinds) {
    if (outcome === 'abandoned') {
      sum.abandoned += count;
      continue;
    }
    if (outcome === 'won') sum.won += count;
    sum.played += count;
    sum.assisted += assisted;
    sum.scored += isScored * count;
    sum.scoreSum += isScored * scoreSum;
  }
  return sum;
}

/** Totals a figure over the games that have its tally. */
export function figureValue(figure: Figure, played: readonly Tallies[]): number | null {
  let count = 0;
  let sum = 0;
  let max = -Infinity;
  for (const tallies of played) {
    const value = tallies?.[figure.tally];
    if (typeof value !== 'number') continue;
    count++;
    sum += value;
    max = Math.max(max, value);
  }
  if (figure.total === 'sum') return sum;
  if (count === 0) return null;
  return figure.total === 'mean' ? sum / count : max;
}
