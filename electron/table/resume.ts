import { rulesOf } from '../games/index.ts';
import type { StoredGame } from '../record/index.ts';
import { GameInPlay } from './game-in-play.ts';
import { arrivesAt, replay } from './replay.ts';
import { Timeline } from './timeline.ts';

function ifPlayable(inPlay: GameInPlay): GameInPlay | null {
  try {
    const isStuck = !inPlay.hasEnded && inPlay.rules.legalMoves(inPlay.state).length === 0;
    return inPlay.shownView && !isStuck ? inPlay : null;
  } catch {
    return null;
  }
}

/** Takes up a saved game. Null if neither its position nor its moves make sense to the rules. */
export function resumeGame(stored: StoredGame): GameInPlay | null {
  const { game, seats, state, moves, ending } = stored;
  // Replaying brings back the log and Undo.
  const replayed = replay(stored);
  if (replayed && arrivesAt(replayed, stored)) {
    replayed.holdForRedo(stored.undone);
    return ifPlayable(new GameInPlay(stored, replayed, { ending }));
  }

  // The position comes first, as it is what the player last saw.
  const standing = new Timeline(rulesOf(game), seats, state);
  const circumstances = { ending, earlierMoves: moves, resumedFrom: 'position' } as const;
  return (
    ifPlayable(new GameInPlay(stored, standing, circumstances)) ??
    (replayed && ifPlayable(new GameInPlay(stored, replayed, { ending, resumedFrom: 'moves' })))
  );
}
