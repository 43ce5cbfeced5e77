import type { Edge, Reason } from '../../../../../shared/games/mille-bornes/reasons.ts';
import { carOf } from '../../../../../shared/games/mille-bornes/table.ts';
import type { Stakes, View } from '../../../../../shared/games/mille-bornes/types.ts';
import type { MoveText } from '../../../../../shared/games/mille-bornes/notation.ts';
import { seatOf } from '../../view.ts';
import type { Outcome } from '../compact/search.ts';
import type { Scale, Weighed } from '../compact/weigh.ts';
import { milesForExtension } from '../miles-in-hand.ts';
import { contrastOf, type Finder } from './contrast.ts';
import * as driving from './driving.ts';
import * as hitting from './hitting.ts';
import * as keeping from './keeping.ts';

/** The weightiest first. Only one is told, so that no two facts can be taken for the same. */
const FINDERS: Finder[] = [
  driving.reachesTarget,
  driving.keepsSafeTrip,
  driving.waitsForDelay,
  driving.keepsForCoup,
  driving.mendsCar,
  driving.givesTurn,
  hitting.hitsLeader,
  hitting.hinders,
  driving.keepsExactFinish,
  driving.drivesFurther,
  hitting.risksNoCoup,
  hitting.hasScarcerRemedy,
  keeping.dropsUselessCard,
  keeping.keepsRemedy,
  keeping.dropsSpareCard,
  keeping.keepsHazard,
  keeping.keepsMiles,
];

/** A smaller difference in the playouts explains nothing. */
const TELLING = { share: 0.03, miles: 15 };

const BONUS_LINES = ['delayed-action', 'safe-trip', 'coups'] as const;

function edgeAt700(seen: View, stakes: Stakes, move: MoveText): Edge {
  const { finishing, completing, atRisk, winners } = stakes;
  const wins = winners.includes(carOf(seen, seatOf(seen)));
  if (move === 'finish') return { code: 'finish', points: finishing, atRisk, wins };
  if (winners.length > 0 && !wins) return { code: 'finishing-loses' };
  return { code: 'extend', gain: completing - finishing, milesInHand: milesForExtension(seen) };
}

/** What one move does and the other does not, as far as the table shows. */
export function edgeOnTable(seen: View, best: MoveText, other: MoveText): Edge | null {
  const { phase } = seen;
  if (phase.name === 'extension') return edgeAt700(seen, phase.stakes, best);
  if (phase.name === 'coup' && best === 'coup') return { code: 'coup', safety: phase.safety };
  const contrast = contrastOf(seen, best, other);
  return contrast && (FINDERS.map((find) => find(contrast)).find((edge) => edge !== null) ?? null);
}

function edgeInPlayouts(scale: Scale, best: Weighed, other: Weighed): Edge {
  const percents = (key: keyof Outcome) => ({
    percent: Math.round(100 * best[key]),
    otherPercent: Math.round(100 * other[key]),
  });
  const gain = (key: keyof Outcome) => best[key] - other[key];
  const line = BONUS_LINES.find((one) => gain(one) > TELLING.share);

  if (gain('completed') > TELLING.share)
    return { code: 'completes-more', ...percents('completed') };
  if (-gain('overtaken') > TELLING.share)
    return { code: 'rivals-complete-less', ...percents('overtaken') };
  if (line) return { code: 'earns-bonus', line, ...percents(line) };
  if (gain('milesAhead') > TELLING.miles)
    return { code: 'gains-miles', miles: Math.round(gain('milesAhead')) };
  if (scale.measure === 'chance') return { code: 'wins-more', ...percents('chance') };
  return { code: 'scores-more', points: Math.round(best.lead) - Math.round(other.lead) };
}

/** For a move that is clearly worse than the best. */
export function reasonFor(seen: View, scale: Scale, best: Weighed, other: Weighed): Reason {
  const edge = edgeOnTable(seen, best.move, other.move) ?? edgeInPlayouts(scale, best, other);
  return { ...edge, move: best.move, over: other.move };
}

export const reasonAmongEquals = ({ move }: Weighed, next: Weighed | undefined): Reason =>
  next ? { code: 'as-good', move, over: next.move } : { code: 'only-move', move };
