import { deriveSeed } from '../../../electron/games/random.ts';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { timed } from '../timing.ts';
import { baselineMove } from './baseline.ts';

export const dealFor = (seats, deal, rules) => game.start({ seats, ...rules }, deal);

export function moveOf(player, view, deal) {
  if (player === 'baseline') return baselineMove(view);
  const seed = deriveSeed(deal, 'benchmark', view.history.length);
  if (player === 'holds-back') return game.chooseMove(view, 'normal', seed, player);
  return game.chooseMove(view, player, seed);
}

/** Plays to the end, asking `choose(view, state)` wherever there is a choice. */
export function endFrom(start, choose) {
  let state = start;
  while (game.toAct(state) !== null) {
    const moves = game.legalMoves(state);
    const move = moves.length === 1 ? moves[0] : choose(game.view(state, game.toAct(state)), state);
    state = game.play(state, move).state;
  }
  return state;
}

/** The player takes each seat of one deal in turn, with `opponent` in all the others. */
export function playEverySeat(deal, { seats, rules, player, opponent }) {
  const times = [];
  let wins = 0;
  for (let seat = 0; seat < seats; seat++) {
    const end = endFrom(dealFor(seats, deal, rules), (view) => {
      if (view.seat !== seat) return moveOf(opponent, view, deal);
      const { result, ms } = timed(() => moveOf(player, view, deal));
      times.push(ms);
      return result;
    });
    if (game.result(end, seat).won) wins++;
  }
  return { share: wins / seats, times };
}
