import type { Figure } from '../../shared/contract.ts';
import type { Totals } from '../../shared/statistics.ts';
import type { CountedResult } from './results.ts';

export function totalsOf(results: readonly CountedResult[]): Totals {
  let won = 0;
  let played = 0;
  let scoreSum = 0;
  for (const { outcome, score } of results) {
    if (outcome === 'abandoned') continue;
    if (outcome === 'won') won++;
    played++;
    scoreSum += score;
  }
  return {
    played,
    won,
    lost: played - won,
    abandoned: results.length - played,
    winRate: played > 0 ? won / played : null,
    meanScore: played > 0 ? scoreSum / played : null,
  };
}

/** Totals a figure over the games that have its tally. */
export function figureValue(figure: Figure, played: readonly CountedResult[]): number | null {
  let count = 0;
  let sum = 0;
  let max = -Infinity;
  for (const { tallies } of played) {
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
