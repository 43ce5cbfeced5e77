import { MATCH_TARGET } from '../../../../shared/games/mille-bornes/info.ts';
import type { RuleSet } from '../../../../shared/games/mille-bornes/info.ts';
import { at } from '../../../../shared/games/mille-bornes/table.ts';
import type { ByCar, CarNumber, Table } from '../../../../shared/games/mille-bornes/types.ts';
import { sum } from '../score.ts';

/** Fitted to matches between two players of Expert's rules of thumb. */
const FITS: Record<RuleSet, { swing: number; spread: number; lastHand: number }> = {
  jamb: { swing: 1075, spread: 23.6, lastHand: 530 },
  standard: { swing: 1115, spread: 25.6, lastHand: 780 },
};

/**
 * The chance of winning the match from these totals, between hands. The next hand swings the lead
 * one way or the other, and what is left to play blurs it in proportion to its square root.
 */
export function matchChance(rules: RuleSet, own: number, theirs: number): number {
  const left = MATCH_TARGET - Math.max(own, theirs);
  if (own === theirs) return 0.5;
  if (left <= 0) return Number(own > theirs);
  const { swing, spread, lastHand } = FITS[rules];
  const blur = spread * Math.sqrt(left + lastHand);
  const chanceWith = (lead: number) => 1 / (1 + Math.exp(-lead / blur));
  return (chanceWith(own - theirs + swing) + chanceWith(own - theirs - swing)) / 2;
}

export function chanceOfWinning(table: Table, totals: ByCar<number>, car: CarNumber): number {
  const [own, theirs] = [at(totals, car), Math.max(...totals.toSpliced(car, 1))];
  return table.length === 'race' ? Number(own >= theirs) : matchChance(table.rules, own, theirs);
}

/** A car's points less the mean of its rivals'. */
export function leadOf(points: ByCar<number>, car: CarNumber): number {
  const own = at(points, car);
  return own - (sum(points) - own) / (points.length - 1);
}
