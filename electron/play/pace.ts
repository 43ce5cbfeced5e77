import type { Pace } from '../../shared/contract.ts';
import { isSolo, peopleIn } from '../../shared/seats.ts';
import { TEMPO, type Settings } from '../../shared/settings.ts';
import type { Phase } from '../../shared/table.ts';

import type { Curtain } from './curtain.ts';
import type { GameInPlay } from './game-in-play.ts';

const PAUSE_MS = 700;
const ROUTINE_PAUSE_MS = 450;
const THOUGHT_PAUSE_MS = 200;
/** A solo game has more to take in after each move. */
const SOLO_PAUSE_MS = 1500;

/** The time to read the score between two hands, when no person is there to deal. */
const BREAK_PAUSE_MS = 2500;

export function phaseOf(inPlay: GameInPlay, curtain: Curtain, pace: Pace, demo: boolean): Phase {
  const { toAct, rules, state, header } = inPlay;
  if (toAct === null) return 'over';
  if (demo) return 'automatic';
  const held = curtain.phase;
  if (held) return held;

  const isPlayers = (seat: number) => peopleIn(header.seats).includes(seat);
  if (isPlayers(toAct) && rules.routineMove(state) === null) return 'deciding';
  if (pace === 'automatic') return 'automatic';
  if (isPlayers(toAct) || rules.isAnyonesMove?.(state)) return 'waiting';

  // A computer is to move. It holds back until the turn before its own has been seen.
  const last = inPlay.timeline.openSteps.at(-1);
  if (!last || last.seat === toAct) return 'automatic';
  const playerKnowsIt = isPlayers(last.seat) && !last.routine && !rules.confirmsTurn;
  return playerKnowsIt ? 'automatic' : 'waiting';
}

/** How long the table rests before a move that comes by itself. */
export function pauseBeforeMove(inPlay: GameInPlay, speed: Settings['speed']): number {
  if (isSolo(inPlay.header.seats)) return SOLO_PAUSE_MS * TEMPO[speed];
  if (inPlay.rules.isAnyonesMove?.(inPlay.state)) return BREAK_PAUSE_MS * TEMPO[speed];
  const isRoutine = inPlay.rules.routineMove(inPlay.state) !== null;
  return (isRoutine ? ROUTINE_PAUSE_MS : PAUSE_MS) * TEMPO[speed];
}

/** How long a move takes to be seen to land: before the curtain falls, or a guided game goes on. */
export function pauseForLanding(speed: Settings['speed']): number {
  return PAUSE_MS * TEMPO[speed];
}

/** The computer waits this long to think, or it would slow the drawing of the move before. */
export function pauseBeforeThought(speed: Settings['speed']): number {
  return THOUGHT_PAUSE_MS * TEMPO[speed];
}
