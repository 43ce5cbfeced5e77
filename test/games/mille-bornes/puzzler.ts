import { ideaOf } from '../../../electron/games/mille-bornes/bots/ideas.ts';
import { parseMove } from '../../../shared/games/mille-bornes/moves.ts';
import type { MilleBornes, View } from '../../../shared/games/mille-bornes/types.ts';
import type { Puzzler } from '../../learn/puzzles/finder/puzzler.ts';
import { milesForExtension } from '../../../electron/games/mille-bornes/bots/miles-in-hand.ts';

/** Until a car is this near the finish, luck hides most differences between moves. */
const LAST_STRETCH = 200;

/** With so many miles in hand, the extension looks worth a try, or looks certain. */
const MILES_IN_HAND = { tempting: 100, plain: 250 };

function lures(view: View): string[] {
  if (view.phase.name === 'extension') {
    return milesForExtension(view) >= MILES_IN_HAND.tempting ? ['extend'] : [];
  }
  return view.moves.filter((move) => parseMove(move)?.verb === 'play');
}

function promise(view: View): number {
  if (view.phase.name === 'extension') return milesForExtension(view) < MILES_IN_HAND.plain ? 3 : 0;
  if (view.phase.name !== 'play' || view.moves.length < 3) return 0;
  if (view.cars.every(({ miles }) => view.target - miles > LAST_STRETCH)) return 0;
  return view.playable.length > 1 ? 2 : 1;
}

export const puzzler: Puzzler<MilleBornes> = {
  tables: [{ rules: 'jamb' }, { rules: 'standard' }],
  promise,
  lures,
  ideaOf,
};
