import { deriveSeed } from '../../../electron/games/chance.ts';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { timed } from '../timing.ts';
import { baselineMove } from './baseline.ts';

export const dealFor = (seats, deal) => game.start({ computers: seats - 1 }, deal);

export function moveOf(player, view, deal) {
  if (player === 'baseline') return baselineMove(view);
  return game.chooseMove(view, player, deriveSeed(deal, 'benchmark', view.history.length));
}

/** Plays to the end, asking `choose(view, state)` wherever there is a choice. */
export function winnerFrom(start, choose) {
  let state = start;
  while (game.toAct(state) !== null) {
    const moves = game.legalMoves(state);
    const move = moves.length === 1 ? moves[0] : choose(game.view(state, game.toAct(state)), state);
    state = game.play(state, move).state;
  }
  return game.scores(state).indexOf(0);
}

/** The player takes each seat of one deal in turn, with `opponent` in all the others. */
export function playEverySeat(deal, { seats, player, opponent }) {
  const times = [];
  let wins = 0;
  for (let seat = 0; seat < seats; seat++) {
    const winner = winnerFrom(dealFor(seats, deal), (view) => {
      if (view.seat !== seat) return moveOf(opponent, view, deal);
      const { result, ms } = timed(() => moveOf(player, view, deal));
      times.push(ms);
      return result;
    });
    if (winner === seat) wins++;
  }
  return { share: wins / seats, times };
}
