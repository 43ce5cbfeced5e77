import { FAMILIES, HAZARDS, isDistance } from '../../../shared/games/mille-bornes/cards.ts';
import { isHazard, isSafety, type Card } from '../../../shared/games/mille-bornes/cards.ts';
import { parseMove } from '../../../shared/games/mille-bornes/moves.ts';
import type { MilleBornes, View } from '../../../shared/games/mille-bornes/types.ts';
import { unseenCounts } from '../../../shared/games/mille-bornes/unseen.ts';
import type { Idea } from '../../../shared/contract.ts';
import type { Puzzler } from '../../learn/puzzles/finder/puzzler.ts';
import { milesForExtension } from '../../../electron/games/mille-bornes/bots/miles-in-hand.ts';
import { seatOf } from '../../../electron/games/mille-bornes/view.ts';

/** Until a car is this near the finish, luck hides most differences between moves. */
const LAST_STRETCH = 200;

/** With so many miles in hand, the extension looks worth a try, or looks certain. */
const MILES_IN_HAND = { tempting: 100, plain: 250 };

const milesLeftIn = (view: View) => view.target - (view.cars[seatOf(view)]?.miles ?? 0);

function couldMakeCoup(view: View, safety: Card): boolean {
  const unseen = unseenCounts(view);
  return HAZARDS.some((hazard) => FAMILIES[hazard].safety === safety && unseen[hazard] > 0);
}

function ideaOfPlay(view: View, card: Card): Idea | null {
  const { playable } = view;
  if (isSafety(card)) return 'safety-now';
  if (isHazard(card))
    return playable.some((one) => !isHazard(one) && !isSafety(one)) ? 'attack' : null;
  if (!isDistance(card) || Number(card) === milesLeftIn(view)) return null;
  if (playable.some((one) => isDistance(one) && Number(one) > Number(card)))
    return 'counting-miles';
  return playable.some(isHazard) ? 'driving-on' : null;
}

function ideaOf(view: View, best: string, rival: string): Idea | null {
  if (view.phase.name === 'extension') {
    return best === 'extend' && milesForExtension(view) >= MILES_IN_HAND.plain ? null : 'extension';
  }
  const [move, other] = [parseMove(best), parseMove(rival)];
  if (!move?.card) return null;

  const kept = other?.verb === 'play' && isSafety(other.card) ? other.card : null;
  if (kept && !isSafety(move.card) && couldMakeCoup(view, kept)) return 'saving-a-coup';
  if (move.verb === 'play') return ideaOfPlay(view, move.card);
  return view.playable.every(isSafety) ? 'what-to-discard' : 'holding-back';
}

function promise(view: View): number {
  if (view.phase.name === 'extension') return 3;
  if (view.phase.name !== 'play' || view.moves.length < 3) return 0;
  if (view.cars.every(({ miles }) => view.target - miles > LAST_STRETCH)) return 0;
  return view.playable.length > 1 ? 2 : 1;
}

export const puzzler: Puzzler<MilleBornes> = {
  tables: [{ rules: 'jamb' }, { rules: 'standard' }],
  promise,
  lure: (view) =>
    view.phase.name === 'extension' && milesForExtension(view) >= MILES_IN_HAND.tempting
      ? 'extend'
      : null,
  ideaOf,
};
