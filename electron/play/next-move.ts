import type { Seats } from '../../shared/seats.ts';
import type { Settings } from '../../shared/settings.ts';
import type { Phase } from '../../shared/table.ts';
import type { Curtain } from './curtain.ts';
import type { GameInPlay } from './game-in-play.ts';
import type { TaskGroup } from '../background/pool.ts';
import { moveJob } from './jobs.ts';
import { legalMove, moveAfterError, moveQuestionFor } from './computer-move.ts';
import { pauseForLanding, pauseBeforeMove, pauseBeforeThought } from './pace.ts';
import { ScheduledMove } from './scheduled-move.ts';

interface Situation {
  inPlay: GameInPlay;
  curtain: Curtain;
  phase: Phase;
  players: Seats;
  speed: Settings['speed'];
}

interface Means {
  tasks: TaskGroup;
  report(error: unknown): void;
  make(move: string): void;
  putAway(): void;
}

/** Schedules what no person chooses: the curtain's fall, a routine move or a computer's. */
export function scheduleNext(situation: Situation, means: Means): ScheduledMove | null {
  const { inPlay, curtain, phase, players, speed } = situation;
  if (phase !== 'waiting' && phase !== 'automatic') return null;
  if (curtain.isFalling) return ScheduledMove.after(pauseForLanding(speed), means.putAway);
  if (curtain.isLooking) return ScheduledMove.after(null, means.putAway);

  const pause = phase === 'waiting' ? null : pauseBeforeMove(inPlay, speed);
  const scheduled = new ScheduledMove(pause, means.make);
  const routine = inPlay.rules.routineMove(inPlay.state);
  const question = moveQuestionFor(inPlay, players);
  if (routine !== null) {
    scheduled.provide(routine);
  } else if (question) {
    // The computer thinks during the pause, so that its move is ready when the player is.
    const find = () =>
      means.tasks.run(moveJob, question).then(
        (move) => legalMove(question, inPlay.state, move, means.report),
        (error: unknown) => moveAfterError(question, error, means.report),
      );
    scheduled.seek(find, pauseBeforeThought(speed));
  }
  return scheduled;
}
