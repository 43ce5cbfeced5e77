import { rulesOf } from '../games/index.ts';
import { makesSense } from '../games/past.ts';
import type { StoredGame } from '../record/index.ts';
import { GameInPlay } from './game-in-play.ts';
import { arrivesAt, replay } from './replay.ts';
import { Timeline } from './timeline.ts';

/** Takes up a saved game. Null if its position makes no sense to the rules. */
export function resumeGame(stored: StoredGame): GameInPlay | null {
  const { game, seats, state, moves, ending } = stored;
  const rules = rulesOf(game);
  if (!makesSense(rules, state, ending !== null)) return null;

  // Replaying brings back the log and Undo.
  const replayed = replay(stored);
  if (replayed && arrivesAt(replayed, stored)) {
    replayed.holdForRedo(stored.undone);
    return new GameInPlay(stored, replayed, { ending });
  }
  // The rules have been corrected since, or the moves are lost. The position is what was last seen.
  const circumstances = { ending, earlierMoves: moves, hasLostLog: true };
  return new GameInPlay(stored, new Timeline(rules, seats, state), circumstances);
}
