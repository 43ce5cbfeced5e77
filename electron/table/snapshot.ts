import { personIn } from '../../shared/seats.ts';
import type { Snapshot } from '../../shared/table.ts';

import type { GameInPlay } from './game-in-play.ts';

type Moment = Pick<Snapshot, 'revision' | 'cause' | 'fresh' | 'phase' | 'demo' | 'hint'>;

/** The one way out of the table: whatever the renderer learns of a game in play is chosen here. */
export function snapshotOf(inPlay: GameInPlay, moment: Moment): Snapshot {
  const { id, game, options, seats, deal, daily, marks } = inPlay.header;
  const { rules, timeline, toAct, practice, counts, atStake } = inPlay;
  const seat = personIn(seats);
  const hasControl = toAct !== null && seat !== null && !moment.demo;
  return {
    ...moment,
    id,
    game,
    options,
    seats,
    seat,
    deal,
    daily: daily !== null,
    marks,
    practice,
    counts,
    atStake,
    view: inPlay.shownView,
    toAct,
    legalMoves: hasControl && toAct === seat ? rules.legalMoves(inPlay.state) : [],
    inInterval: rules.isInterval?.(inPlay.state) ?? false,
    log: timeline.logAt(timeline.steps.length),
    canUndo: hasControl && timeline.canUndo,
    canRedo: hasControl && timeline.canRedo,
    won: toAct === null ? inPlay.won : null,
    hasEncore: inPlay.encoreMove !== null,
  };
}
