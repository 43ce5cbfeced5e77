import { isHazard, isSafety, SAFETIES } from '../../../../shared/games/mille-bornes/cards.ts';
import { parseMove, discardOf, formatMove } from '../../../../shared/games/mille-bornes/moves.ts';
import type { View } from '../../../../shared/games/mille-bornes/types.ts';
import type { MoveText } from '../../../../shared/games/mille-bornes/notation.ts';
import { roadOf } from '../state.ts';
import { seatOf } from '../view.ts';
import { NORMAL_WEIGHTS, type Weights } from './compact/weights.ts';
import { canReachTarget, easyMove } from './easy.ts';
import { normalMove } from './normal.ts';

const { first200, playHazard, playLimit, safety, wait } = NORMAL_WEIGHTS;

/** More than any card is worth but the one that ends the trip. */
const EAGERLY = 1000;

const HITTING: Weights = {
  ...NORMAL_WEIGHTS,
  playHazard: {
    ...playHazard,
    breakdown: playHazard.breakdown + EAGERLY,
    stop: playHazard.stop + EAGERLY,
  },
  playLimit: { ...playLimit, base: playLimit.base + EAGERLY },
};

const HOLDING: Weights = {
  ...NORMAL_WEIGHTS,
  first200: { ...first200, base: -EAGERLY },
  wait: { ...wait, base: 200 },
  safety: { ...safety, base: -80 },
};

const WAITING: Weights = {
  ...NORMAL_WEIGHTS,
  playHazard: { ...playHazard, breakdown: -EAGERLY, stop: -EAGERLY },
};

/** One who lies in wait lets a car get this far. */
const AMBUSH = 100;

const BREAKDOWNS: readonly unknown[] = ['accident', 'flat-tire', 'out-of-gas'];
const SPARES = ['repair', 'spare-tire', 'gasoline'] as const;

/** Whether the move spends what could be saved: for a coup, a safe trip or a delayed action. */
function spendsReserve(seen: View, move: MoveText): boolean {
  const { verb, card } = parseMove(move) ?? {};
  return verb === 'play' && (isSafety(card) || card === '200' || canReachTarget(seen));
}

const PLAY_SAFETIES = SAFETIES.map((card) => formatMove({ verb: 'play', card }));

/** One who holds back gives that up once a rival is this far ahead. */
const LEFT_BEHIND = 200;

function isLeftBehind(seen: View): boolean {
  const { own, rivals } = roadOf(seen, seatOf(seen));
  return rivals.some(({ miles }) => miles >= own.miles + LEFT_BEHIND);
}

const isEarly = (seen: View) =>
  roadOf(seen, seatOf(seen)).rivals.every(({ miles }) => miles < AMBUSH);

/** A habit overrules the level's `usual` move wherever it has a say. */
export function styledMove(seen: View, style: string, usual: MoveText): MoveText {
  const { verb, card } = parseMove(usual) ?? {};
  const ifLegal = (moves: MoveText[]) => moves.find((move) => seen.moves.includes(move)) ?? usual;

  switch (style) {
    case 'gentle':
      return card && BREAKDOWNS.includes(card) ? discardOf(card) : usual;
    case 'keeps-no-spares':
      return verb === 'discard' ? ifLegal(SPARES.map(discardOf)) : usual;
    case 'safeties-at-once':
      if (!card) return usual;
      return ifLegal([...PLAY_SAFETIES, verb === 'discard' ? easyMove(seen) : usual]);
    case 'lies-in-wait':
      return verb === 'play' && isHazard(card) && isEarly(seen) ? normalMove(seen, WAITING) : usual;
    case 'always-extends':
      return seen.phase.name === 'extension' ? 'extend' : usual;
    case 'hits-first':
      return seen.playable.some(isHazard) && seen.phase.name === 'play'
        ? normalMove(seen, HITTING)
        : usual;
    case 'holds-back':
      return spendsReserve(seen, usual) && !isLeftBehind(seen) ? normalMove(seen, HOLDING) : usual;
    default:
      return usual;
  }
}
