import { deriveSeed } from '../../../electron/games/chance.ts';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { baselineMove } from './baseline.ts';

/** Runs `work`, and says how many milliseconds of this thread's processor time it took. */
export function timed(work) {
  const before = process.threadCpuUsage();
  const result = work();
  const { user, system } = process.threadCpuUsage(before);
  return { result, time: (user + system) / 1000 };
}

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
      const { result, time } = timed(() => moveOf(player, view, deal));
      times.push(time);
      return result;
    });
    if (winner === seat) wins++;
  }
  return { share: wins / seats, times };
}
