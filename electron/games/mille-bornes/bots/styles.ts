import { isHazard, isSafety } from '../../../../shared/games/mille-bornes/cards.ts';
import { parseMove } from '../../../../shared/games/mille-bornes/moves.ts';
import type { View } from '../../../../shared/games/mille-bornes/types.ts';
import type { MoveText } from '../../../../shared/games/mille-bornes/notation.ts';
import { NORMAL_WEIGHTS, type Weights } from './compact/weights.ts';
import { canReachTarget } from './easy.ts';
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

/** Whether the move spends what could be saved: for a coup, a safe trip or a delayed action. */
function spendsReserve(seen: View, move: MoveText): boolean {
  const { verb, card } = parseMove(move) ?? {};
  return verb === 'play' && (isSafety(card) || card === '200' || canReachTarget(seen));
}

/** A habit overrules the level's `usual` move wherever it has a say. */
export function styledMove(seen: View, style: string, usual: MoveText): MoveText {
  switch (style) {
    case 'always-extends':
      return seen.phase.name === 'extension' ? 'extend' : usual;
    case 'hits-first':
      return seen.playable.some(isHazard) && seen.phase.name === 'play'
        ? normalMove(seen, HITTING)
        : usual;
    case 'holds-back':
      return spendsReserve(seen, usual) ? normalMove(seen, HOLDING) : usual;
    default:
      return usual;
  }
}
