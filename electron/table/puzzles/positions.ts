import { infoOf, type GameId } from '../../../shared/games/index.ts';
import type { Puzzle } from '../../../shared/puzzles.ts';
import { seatsWith } from '../../../shared/seats.ts';
import { CONFIRMING_EFFORT, confirmingSeed } from '../../games/puzzles/answers.ts';
import { replay } from '../replay.ts';
import type { TrialPosition } from '../trial.ts';

/** Null if its moves no longer make a game. */
export function positionOf(game: GameId, puzzle: Puzzle): TrialPosition | null {
  const { options, deal, moves, advice } = puzzle;
  const seats = seatsWith(infoOf(game).seating(options).count, 0, 'normal');
  const timeline = replay({ game, options, seats, deal, moves });
  if (!timeline) return null;
  return {
    game,
    seats,
    seat: 0,
    state: timeline.state,
    log: timeline.logAt(moves.length),
    seed: confirmingSeed(deal, moves.length),
    effort: CONFIRMING_EFFORT,
    advice,
  };
}
