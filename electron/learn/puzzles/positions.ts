import type { Judgement } from '../../../shared/analysis.ts';
import { infoOf, type GameId } from '../../../shared/games/index.ts';
import type { Puzzle } from '../../../shared/puzzles.ts';
import { ownSeatIn, seatsWith } from '../../../shared/seats.ts';
import { deriveSeed } from '../../games/random.ts';
import { CONFIRMING_EFFORT, confirmingSeed } from '../../games/puzzles/answers.ts';
import type { StoredGame } from '../../record/index.ts';
import { replay, type Replayable } from '../../play/replay.ts';
import type { TrialPosition } from '../exercises/runner.ts';

type Coaching = Pick<TrialPosition, 'seed' | 'effort' | 'advice'>;

/** Null if the moves no longer make a game. */
function positionAfter(played: Replayable, coaching: Coaching): TrialPosition | null {
  const { game, seats, moves } = played;
  const timeline = replay(played);
  if (!timeline) return null;
  const log = timeline.logAt(moves.length);
  return { game, seats, seat: ownSeatIn(seats), state: timeline.state, log, ...coaching };
}

export function positionOf(game: GameId, puzzle: Puzzle): TrialPosition | null {
  const { options, deal, moves, advice } = puzzle;
  const seats = seatsWith(infoOf(game).seating(options).count, 0, 'normal');
  const seed = confirmingSeed(deal, moves.length);
  return positionAfter(
    { game, options, seats, deal, moves },
    { seed, effort: CONFIRMING_EFFORT, advice },
  );
}

/** It has Review's seed, so that the coach says of each try what it said there. */
export function positionOfMistake(stored: StoredGame, badMove: Judgement): TrialPosition | null {
  const { position, advice } = badMove;
  const seed = deriveSeed(stored.deal, 'advice', position);
  return positionAfter({ ...stored, moves: stored.moves.slice(0, position) }, { seed, advice });
}
