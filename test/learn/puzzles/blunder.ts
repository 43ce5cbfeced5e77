import { deriveSeed } from '../../../electron/games/random.ts';
import { games, grade } from '../../../electron/games/index.ts';

const TABLES = {
  'mickey-mantle': { computers: 2 },
  'mille-bornes': { rules: 'jamb' },
  malatro: { mode: 'classic' },
};
const MOST_MOVES = 40;

/** The coach's worst move if Review would call it a blunder, and its best. */
function verdictOn(game, view, seed) {
  const rules = games[game];
  const { choices } = rules.advise(view, seed, rules.randomMove(view, seed));
  const [best, worst] = [choices[0], choices.at(-1)];
  const isBlunder = worst.cost > 0 && grade(game, view, worst.move, seed) === 'blunder';
  return { best: best.move, blunder: isBlunder ? worst.move : null };
}

/**
 * The first deal against Normal in which the player can soon blunder, after the coach's own moves.
 * It uses the seeds of the table and of Review, so it holds however the coach is tuned.
 */
export function findBlunder(game) {
  const [rules, options] = [games[game], TABLES[game]];
  for (let deal = 1; ; deal++) {
    const ownMoves = [];
    let state = rules.start(options, deal);
    for (let position = 0; position < MOST_MOVES && rules.toAct(state) !== null; position++) {
      const view = rules.view(state, rules.toAct(state));
      let move = rules.chooseMove(view, 'normal', deriveSeed(deal, 'move', position));
      const isOwn = rules.toAct(state) === 0 && rules.routineMove(state) === null;
      const isChoice = rules.legalMoves(state).length > 1;

      if (isOwn && isChoice && rules.judgedAs?.(view, move) !== 'free') {
        const { best, blunder } = verdictOn(game, view, deriveSeed(deal, 'advice', position));
        if (blunder) return { options, deal, ownMoves, position, view, best, blunder };
        move = best;
      }
      if (isOwn) ownMoves.push(move);
      state = rules.play(state, move).state;
    }
  }
}
