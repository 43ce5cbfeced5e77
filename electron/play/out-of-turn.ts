import type { Seats } from '../../shared/seats.ts';
import type { GameInPlay } from './game-in-play.ts';
import { moveAtOnce, moveQuestionFor } from './computer-move.ts';

/** The seat to act as the others know it: one that is being asked in secret is taken to pass. */
export function openToAct({ rules, state, toAct }: GameInPlay): number | null {
  if (toAct === null || !rules.outOfTurn?.isAsking(state)) return toAct;
  const passed = rules
    .legalMoves(state)
    .map((move) => rules.play(state, move))
    .find((played) => played.ok && played.events.length === 0);
  return passed?.ok ? rules.toAct(passed.state) : toAct;
}

/** A computer that is asked out of turn answers at once, since any delay would show that it was. */
export function answerAtOnce(
  inPlay: GameInPlay,
  players: Seats,
  report: (error: unknown) => void,
): void {
  const { rules, state, toAct, timeline } = inPlay;
  const question =
    toAct !== null && rules.outOfTurn?.isAsking(state) && moveQuestionFor(inPlay, players);
  if (!question) return;
  // Expert's search would take long enough to be noticed.
  const level = question.level === 'expert' ? 'normal' : question.level;
  timeline.play(moveAtOnce({ ...question, level }, state, report));
}
