import type { Advice, Level } from '../../../../shared/contract.ts';
import { formatMove, parseMove } from '../../../../shared/games/mille-bornes/moves.ts';
import type { Reason } from '../../../../shared/games/mille-bornes/reasons.ts';
import { carOf } from '../../../../shared/games/mille-bornes/table.ts';
import type { View } from '../../../../shared/games/mille-bornes/types.ts';
import { chanceFor } from '../../chance.ts';
import { weighMoves } from '../../search/playout.ts';

import { seatOf } from '../view.ts';
import { weighInRace } from './compact/coach.ts';

import { supports } from './compact/supports.ts';
import { easyMove } from './easy.ts';
import { expertMove } from './expert.ts';
import { normalMove } from './normal.ts';
import { chanceOfWinning } from './outlook.ts';
import { realRules } from './playout.ts';

const BOTS = { easy: easyMove, normal: normalMove, expert: expertMove };
const WORLDS_ON_REAL_RULES = 40;

const weighOnRealRules = (seen: View, seed: number) =>
  weighMoves(realRules, seen, seen.moves, { worlds: WORLDS_ON_REAL_RULES, seed });

export function chooseMove(seen: View, level: Level, seed: number): string {
  const [first, second] = seen.moves;
  if (first && !second) return first;
  const [best] = level === 'expert' && !supports(seen) ? weighOnRealRules(seen, seed) : [];
  return best?.move ?? BOTS[supports(seen) ? level : 'easy'](seen, seed);
}

export function randomMove({ moves }: View, seed: number): string {
  if (moves.includes('coup')) return 'coup';
  const plays = moves.filter((move) => parseMove(move)?.verb === 'play');
  return chanceFor(seed, 'random').pick(plays.length > 0 ? plays : moves);
}

function adviseBetweenHands(seen: View): Advice<Reason> {
  const chance = chanceOfWinning(seen, seen.totals, carOf(seen, seatOf(seen)));
  return {
    measure: 'chance',
    choices: [{ move: 'next', chance, cost: 0, error: 0 }],
    reason: { code: 'only-move', move: 'next' },
    blunder: 0.06,
  };
}

/** Weighs every legal move, so the one that was played is always among them. */
export function advise(seen: View, seed: number): Advice<Reason> {
  if (seen.phase.name === 'between-hands') return adviseBetweenHands(seen);
  const choices = supports(seen) ? weighInRace(seen, seed) : weighOnRealRules(seen, seed);
  const [best, next] = choices;
  const over = formatMove(parseMove((next ?? best)?.move) ?? { verb: 'draw' });
  const percent = Math.round(100 * (best?.chance ?? 0));
  const otherPercent = Math.round(100 * (next?.chance ?? 0));
  const edge =
    percent > otherPercent
      ? ({ code: 'wins-more', percent, otherPercent } as const)
      : ({ code: 'as-good' } as const);
  return {
    measure: 'chance',
    choices,
    reason: next ? { ...edge, over } : { code: 'only-move', move: over },
    blunder: 0.06,
  };
}
