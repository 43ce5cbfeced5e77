// The running score of each seat, which the frozen playthroughs hold and many tests compare.
import { totalsOf as matchTotals } from '../../electron/games/mickey-mantle/match.ts';
import { countsOf } from '../../electron/games/mickey-mantle/state.ts';
import { totalsOf as carTotals } from '../../electron/games/mille-bornes/score.ts';
import { carOf, seatsAt } from '../../shared/games/mille-bornes/table.ts';

export const scoresOf = {
  'mickey-mantle': (state) => (state.match ? matchTotals(state) : countsOf(state)),
  'mille-bornes': (state) => seatsAt(state).map((seat) => carTotals(state)[carOf(state, seat)]),
  malatro: (state) => [state.total],
};
