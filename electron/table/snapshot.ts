import type { Snapshot } from '../../shared/table.ts';
import { PLAYER } from '../games/contract.ts';
import type { Sitting } from './sitting.ts';

type Moment = Pick<Snapshot, 'revision' | 'cause' | 'fresh' | 'phase' | 'demo' | 'hint'>;

/** The one way out of the table: whatever the renderer learns of a game in play is chosen here. */
export function snapshotOf(sitting: Sitting, moment: Moment): Snapshot {
  const { id, game, options, level, deal, daily, marks } = sitting.particulars;
  const { rules, timeline, toAct, watched, practice, counts, atStake } = sitting;
  const hasControl = toAct !== null && !watched && !moment.demo;
  return {
    ...moment,
    id,
    game,
    options,
    level,
    deal,
    daily: daily !== null,
    marks,
    watched,
    practice,
    counts,
    atStake,
    view: sitting.shownView,
    toAct,
    legalMoves: hasControl && toAct === PLAYER ? rules.legalMoves(sitting.state) : [],
    inInterval: rules.isInterval?.(sitting.state) ?? false,
    log: timeline.logAt(timeline.steps.length),
    canUndo: hasControl && timeline.canUndo,
    canRedo: hasControl && timeline.canRedo,
    won: toAct === null ? sitting.won : null,
  };
}
