import { CHARACTERS } from '../../shared/characters.ts';
import type { Seats } from '../../shared/seats.ts';
import type { Settings } from '../../shared/settings.ts';
import type { Phase } from '../../shared/table.ts';
import type { BotWorker } from '../background/pool.ts';
import type { Curtain } from './curtain.ts';
import type { GameInPlay } from './game-in-play.ts';
import type { MoveJob } from './jobs.ts';
import { legalMove, moveAfterError } from './legal-move.ts';
import { pauseBeforeCurtain, pauseBeforeMove, pauseBeforeThought } from './pace.ts';
import { ScheduledMove } from './scheduled-move.ts';

/** The question for the computer that is to act. Null if none is. */
export function moveJobFor(inPlay: GameInPlay, players: Seats): MoveJob | null {
  const { toAct, header } = inPlay;
  const player = toAct === null ? null : players[toAct];
  if (player?.kind !== 'computer') return null;
  return {
    game: header.game,
    view: inPlay.viewOf(toAct),
    seed: inPlay.seedFor('move'),
    level: player.level,
    style: player.character && CHARACTERS[player.character].style,
  };
}

interface Situation {
  inPlay: GameInPlay;
  curtain: Curtain;
  phase: Phase;
  players: Seats;
  speed: Settings['speed'];
}

interface Means {
  bots: BotWorker;
  report(error: unknown): void;
  make(move: string): void;
  putAway(): void;
}

/** Sets going what no person chooses: the curtain's fall, a routine move or a computer's. */
export function scheduleNext(situation: Situation, means: Means): ScheduledMove | null {
  const { inPlay, curtain, phase, players, speed } = situation;
  if (phase !== 'waiting' && phase !== 'automatic') return null;
  if (curtain.isFalling) return ScheduledMove.callback(pauseBeforeCurtain(speed), means.putAway);
  if (curtain.isLooking) return ScheduledMove.callback(null, means.putAway);

  const pause = phase === 'waiting' ? null : pauseBeforeMove(inPlay, speed);
  const scheduled = new ScheduledMove(pause, means.make);
  const routine = inPlay.rules.routineMove(inPlay.state);
  const job = moveJobFor(inPlay, players);
  if (routine !== null) {
    scheduled.provide(routine);
  } else if (job) {
    // The computer thinks during the pause, so that its move is ready when the player is.
    const find = () =>
      means.bots.chooseMove(job).then(
        (move) => legalMove(job, inPlay.state, move, means.report),
        (error: unknown) => moveAfterError(job, error, means.report),
      );
    scheduled.seek(find, pauseBeforeThought(speed));
  }
  return scheduled;
}
