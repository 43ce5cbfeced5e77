import { CHARACTERS } from '../../shared/characters.ts';
import type { Seats } from '../../shared/seats.ts';
import type { BotWorker } from './bot-worker.ts';
import type { GameInPlay } from './game-in-play.ts';
import type { MoveJob } from './jobs.ts';
import type { ScheduledMove } from './scheduled-move.ts';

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

interface Thinking {
  bots: BotWorker;
  report(error: unknown): void;
  players: Seats;
  /** How long to wait before beginning. */
  delay: number;
}

/** Finds the move that no person chooses: a routine one, or a computer's. */
export function findMove(scheduled: ScheduledMove, inPlay: GameInPlay, thinking: Thinking): void {
  const routine = inPlay.rules.routineMove(inPlay.state);
  if (routine !== null) return scheduled.provide(routine);

  // The computer thinks during the pause, so that its move is ready when the player is.
  const job = moveJobFor(inPlay, thinking.players);
  if (!job) return;
  const find = () =>
    thinking.bots.chooseMove(job).catch((error: unknown) => {
      thinking.report(error);
      return inPlay.rules.randomMove(job.view, job.seed);
    });
  scheduled.seek(find, thinking.delay);
}
