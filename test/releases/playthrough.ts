import { games } from '../../electron/games/index.ts';
import { scoresOf } from '../games/scores.ts';

/**
 * Plays a deal with the moves that `moveAt` gives, until it gives none or the game ends. At a win
 * that can be played on from, it is told the move for that. After each move, the trail has the next
 * seat, how many moves it has, and the scores.
 */
export function playThrough({ game, options, deal }, moveAt) {
  const rules = games[game];
  const [moves, trail] = [[], []];
  let state = rules.start(options, deal);
  while (rules.toAct(state) !== null || rules.endlessMove?.(state)) {
    const move = moveAt(
      moves.length,
      rules.view(state, rules.toAct(state)),
      rules.endlessMove?.(state),
    );
    const played = move && rules.play(state, move);
    if (!played?.ok) break;
    state = played.state;
    moves.push(move);
    trail.push(`${rules.toAct(state)} ${rules.legalMoves(state).length} ${scoresOf[game](state)}`);
  }
  const { won, score, tallies } = rules.result(state);
  return { game, options, deal, moves, trail, result: { won, score, tallies } };
}
