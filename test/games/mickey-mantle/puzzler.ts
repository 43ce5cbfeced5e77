import { ideaOf } from '../../../electron/games/mickey-mantle/bots/ideas.ts';
import type { MickeyMantle } from '../../../shared/games/mickey-mantle/types.ts';
import type { Puzzler } from '../../learn/puzzles/finder/puzzler.ts';
import { movesIn } from '../../../electron/games/mickey-mantle/view.ts';

export const puzzler: Puzzler<MickeyMantle> = {
  tables: [{ computers: 3 }, { computers: 2 }],
  // Between two cards, a guess would be right half the time.
  promise: (view) => Number(movesIn(view).length > 2),
  ideaOf,
};
