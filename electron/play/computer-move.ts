import { infoOf } from '../../shared/games/index.ts';
import type { Seats } from '../../shared/seats.ts';
import { rulesOf } from '../games/index.ts';
import type { GameInPlay } from './game-in-play.ts';
import { moveJob, type MoveQuestion } from './jobs.ts';

type Report = (error: unknown) => void;

/** The question for the computer that is to act. Null if none is. */
export function moveQuestionFor(inPlay: GameInPlay, players: Seats): MoveQuestion | null {
  const { toAct, header } = inPlay;
  const player = toAct === null ? null : players[toAct];
  if (player?.kind !== 'computer') return null;
  return {
    game: header.game,
    view: inPlay.viewOf(toAct),
    seed: inPlay.seedFor('move'),
    level: player.level,
    style: player.character && infoOf(header.game).styles?.(header.options)[player.character]?.code,
  };
}

/** Reports a computer's error, and has it play as Random Card would, so that the game goes on. */
export function moveAfterError(question: MoveQuestion, error: unknown, report: Report): string {
  report(error);
  return rulesOf(question.game).randomMove(question.view, question.seed);
}

/** A computer's answer to the question, or another move if the rules refuse it in this state. */
export function legalMove(
  question: MoveQuestion,
  state: unknown,
  move: string,
  report: Report,
): string {
  if (rulesOf(question.game).play(state, move).ok) return move;
  const error = new RangeError(`A computer's "${move}" was refused in ${question.game}`);
  return moveAfterError(question, error, report);
}

/** Chooses a computer's move on the main thread, with no delay. */
export function moveAtOnce(question: MoveQuestion, state: unknown, report: Report): string {
  try {
    const move = moveJob.run(question);
    return legalMove(question, state, move, report);
  } catch (error) {
    return moveAfterError(question, error, report);
  }
}
