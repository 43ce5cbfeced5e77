import { chanceFor, deriveSeed } from '../../../electron/games/chance.ts';
import { milleBornes as game } from '../../../electron/games/mille-bornes/index.ts';

/** Plays a match with `levels[seat]` in each seat. `decisions` are the views with a choice. */
export function playMatch(deal, rules, levels) {
  const decisions = [];
  let state = game.start({ rules }, deal);
  for (let turn = 0; game.toAct(state) !== null; turn++) {
    const legal = game.legalMoves(state);
    let [move] = legal;
    if (legal.length > 1) {
      const seen = game.view(state, game.toAct(state));
      decisions.push(seen);
      move = game.chooseMove(seen, levels[seen.seat], deriveSeed(deal, 'move', turn));
    }
    state = game.play(state, move).state;
  }
  return { decisions, totals: game.scores(state), hands: state.finished.length };
}

/**
 * One deal from both seats, as `level` saw it. With `forecasts`, the coach also states its chance
 * at one of that level's decisions in each match, picked at random.
 */
export function duel(deal, { rules, level, against, forecasts }) {
  return [0, 1].map((seat) => {
    const levels = seat === 0 ? [level, against] : [against, level];
    const { decisions, totals, hands } = playMatch(deal, rules, levels);
    const lead = totals[seat] - totals[1 - seat];
    if (!forecasts) return { lead, hands };

    const seen = chanceFor(deal, 'forecast', seat).pick(
      decisions.filter((one) => one.seat === seat),
    );
    return { lead, hands, stated: game.advise(seen, deal).choices[0].chance };
  });
}
