import {
  MATCH_TARGET,
  type Players,
  type RuleSet,
} from '../../../../shared/games/mille-bornes/info.ts';
import { at } from '../../../../shared/games/mille-bornes/table.ts';
import type { ByCar, Table } from '../../../../shared/games/mille-bornes/types.ts';
import type { CarNumber } from '../../../../shared/games/mille-bornes/notation.ts';
import { sum } from '../../../../shared/sums.ts';

interface Fit {
  swing: number;
  spread: number;
  lastHand: number;
}

/** Fitted to matches between equals, by test/bench/mille-bornes/fit.ts. */
const FITS: Record<RuleSet, Record<Players, Fit>> = {
  jamb: {
    2: { swing: 1075, spread: 23.6, lastHand: 530 },
    3: { swing: 685, spread: 27.4, lastHand: 440 },
    4: { swing: 1075, spread: 24.2, lastHand: 460 },
    6: { swing: 1300, spread: 29.5, lastHand: 780 },
  },
  standard: {
    2: { swing: 1115, spread: 25.6, lastHand: 780 },
    3: { swing: 1260, spread: 29.5, lastHand: 780 },
    4: { swing: 1225, spread: 22.7, lastHand: 1015 },
    6: { swing: 1300, spread: 37.2, lastHand: 600 },
  },
};

/**
 * The chance of winning a match that goes on. The next hand swings it toward any one car, and what
 * is left to play blurs the leads in proportion to its square root.
 */
export function chanceByCurve(
  { swing, spread, lastHand }: Fit,
  totals: ByCar<number>,
  car: CarNumber,
): number {
  const blur = spread * Math.sqrt(Math.max(0, MATCH_TARGET - Math.max(...totals)) + lastHand);
  let chances = 0;
  for (let lucky = 0; lucky < totals.length; lucky++) {
    const own = at(totals, car) + (lucky === car ? swing : 0);
    let odds = 0;
    for (let other = 0; other < totals.length; other++) {
      odds += Math.exp((at(totals, other) + (lucky === other ? swing : 0) - own) / blur);
    }
    chances += 1 / odds;
  }
  return chances / totals.length;
}

/** A car's chance of winning the match or the race, from the totals at the end of a hand. */
export function chanceOfWinning(table: Table, totals: ByCar<number>, car: CarNumber): number {
  const most = Math.max(...totals);
  const hasLeader = totals.indexOf(most) === totals.lastIndexOf(most);
  if (table.length === 'race' || (most >= MATCH_TARGET && hasLeader))
    return Number(totals[car] === most);
  if (Math.min(...totals) === most) return 1 / totals.length;
  return chanceByCurve(FITS[table.rules][table.players], totals, car);
}

/** A car's points less the mean of its rivals'. */
export function leadOf(points: ByCar<number>, car: CarNumber): number {
  const own = at(points, car);
  return own - (sum(points) - own) / (points.length - 1);
}
