// A game in which seat 0 is to be judged, and Normal plays the others.
import { decisionsIn } from '../../../electron/games/coach/decisions.ts';
import { judge } from '../../../electron/games/coach/judge.ts';
import { games } from '../../../electron/games/index.ts';
import { deriveSeed } from '../../../electron/games/random.ts';

/** `habit(view, move)` may put another move in place of that of seat 0. */
export function playGame(deal, { game, options, level }, habit = (_view, move) => move) {
  const rules = games[game];
  const states = [rules.start(options, deal)];
  const moves = [];
  for (let seat; (seat = rules.toAct(states.at(-1))) !== null;) {
    const state = states.at(-1);
    const view = rules.view(state, seat);
    const seed = deriveSeed(deal, 'move', moves.length);
    const usual = rules.chooseMove(view, seat === 0 ? level : 'normal', seed);
    moves.push(seat === 0 ? habit(view, usual) : usual);
    states.push(rules.play(state, moves.at(-1)).state);
  }
  const { won } = rules.result(states.at(-1), 0);
  return { rules, states, won: Number(won), decisions: decisionsIn(rules, states, moves, 0) };
}

export const seedAt = (deal, { position }) => deriveSeed(deal, 'advice', position);

export const judgeAll = (game, deal, decisions) =>
  decisions.map((decision) => judge(game, decision, seedAt(deal, decision)));
