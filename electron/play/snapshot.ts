import { isWatched } from '../../shared/seats.ts';
import type { Snapshot } from '../../shared/table.ts';
import type { Curtain } from './curtain.ts';
import type { GameInPlay } from './game-in-play.ts';
import { openToAct } from './out-of-turn.ts';

type Moment = Pick<
  Snapshot,
  'revision' | 'cause' | 'fresh' | 'phase' | 'demo' | 'hint' | 'isCleared'
>;

/** The one way out of the table: whatever the renderer learns of a game in play is chosen here. */
export function snapshotOf(inPlay: GameInPlay, curtain: Curtain, moment: Moment): Snapshot {
  const { id, game, options, seats, deal, daily, flags } = inPlay.header;
  const { rules, state, timeline, toAct, practice, counts, atStake, glance } = inPlay;
  const seat = curtain.viewer;
  const passing = curtain.passing(moment.demo);
  const hasControl = toAct !== null && !isWatched(seats) && !moment.demo;
  const isOwnMove = toAct === seat || (seat === null && rules.isAnyonesMove?.(state) === true);
  const mayMove = hasControl && isOwnMove && !curtain.isFalling;
  const mayGoBack = hasControl && curtain.holder !== null;
  return {
    kind: 'table',
    ...moment,
    id,
    game,
    options,
    seats,
    seat,
    passing,
    deal,
    daily: inPlay.hasFlag('demo') ? null : daily,
    // A hint taken out of turn would tell the others that there was something to decide.
    flags: passing && toAct !== null ? flags.filter((flag) => flag !== 'hints') : flags,
    practice,
    counts,
    atStake,
    glance,
    view: inPlay.shownTo(seat),
    toAct: toAct === seat ? toAct : openToAct(inPlay),
    legalMoves: mayMove ? rules.legalMoves(state) : [],
    inInterval: rules.isInterval?.(state) ?? false,
    log: timeline.logAt(timeline.steps.length),
    canUndo: mayGoBack && curtain.allowsUndo,
    canRedo: mayGoBack && timeline.canRedo,
    won: toAct === null ? inPlay.won : null,
    winners: inPlay.winners,
    offersEndless: inPlay.endlessMove !== null && !moment.isCleared,
  };
}
