import { deckOf } from '../../../../../shared/games/mille-bornes/table.ts';
// What the opponent's choices say about the cards it kept. The odds describe any sensible player,
// and none is zero, since a player may do anything.
import { isHazard } from '../../../../../shared/games/mille-bornes/cards.ts';
import { EXTENDED_TRIP, HAND_SIZES, TRIP } from '../../../../../shared/games/mille-bornes/info.ts';
import type { Action, View } from '../../../../../shared/games/mille-bornes/types.ts';
import { Driver } from './driver.ts';
import {
  ACCIDENT,
  DRIVING_ACE,
  END_OF_LIMIT,
  has,
  hazardOf,
  kindOf,
  KINDS,
  MILES_A_STEP,
  NONE,
  REPAIR,
  RIGHT_OF_WAY,
  ROLL,
  safetyFor,
  SPEED_LIMIT,
  TWO_HUNDRED,
} from './kinds.ts';

/** For each kind, how likely a player holding one was to act as the opponent did. */
export type Odds = Float64Array;

const HARDLY = 0.05;
const SELDOM = 0.25;
const PERHAPS = 0.6;

/** One card that the opponent gave up. */
export interface Clue {
  kind: number;
  /** Whether it had drawn a card for it. */
  drew: boolean;
  /** The safety with which it could have made a coup instead of drawing, or NONE. */
  missedCoup: number;
  odds: Odds;
}

interface Table {
  own: Driver;
  rival: Driver;
  target: number;
}

export const evenOdds = (): Odds => new Float64Array(KINDS).fill(1);

function isUseless({ own, rival, target }: Table, kind: number): boolean {
  if (kind < ACCIDENT) return !has(rival.inRange(target), kind);
  if (kind < REPAIR) return has(own.barred, kind);
  return kind < DRIVING_ACE && has(rival.barred, hazardOf(kind));
}

/** The odds of discarding while holding a card that fits. */
function oddsOfPassingUp({ rival }: Table, kind: number, fitting: number): number {
  if (kind >= DRIVING_ACE) {
    const cures = rival.hazard !== NONE && safetyFor(rival.hazard) === kind;
    return cures || (kind === RIGHT_OF_WAY && has(fitting, ROLL)) ? HARDLY : 1;
  }
  if (kind === SPEED_LIMIT || kind === TWO_HUNDRED) return PERHAPS;
  return kind < ACCIDENT || kind === END_OF_LIMIT ? SELDOM : HARDLY;
}

function oddsAfterDiscard(table: Table, discarded: number): Odds {
  const fitting = table.rival.fitting(table.own, table.target);
  return evenOdds().map((_, kind) => {
    if (has(fitting, kind)) return oddsOfPassingUp(table, kind, fitting);
    return isUseless(table, kind) && !isUseless(table, discarded) ? SELDOM : 1;
  });
}

function oddsAfterPlay({ own, rival, target }: Table, played: number): Odds {
  const fitting = rival.fitting(own, target);
  const isAttack = (kind: number) => kind >= ACCIDENT && kind < SPEED_LIMIT;
  return evenOdds().map((_, kind) => {
    if (!has(fitting, kind) || played >= DRIVING_ACE || isAttack(played)) return 1;
    if (isAttack(kind)) return played < ACCIDENT ? SELDOM : PERHAPS;
    return played < kind && kind < TWO_HUNDRED ? SELDOM : 1;
  });
}

function apply(table: Table, action: Action, byRival: boolean): void {
  const [mover, waiter] = byRival ? [table.rival, table.own] : [table.own, table.rival];
  if (action.type === 'extended') table.target = EXTENDED_TRIP / MILES_A_STEP;
  if (action.type === 'coup') mover.counter(kindOf(action.hazard));
  if (action.type === 'played') mover.lay(kindOf(action.card), waiter);
}

/** Goes through the hand's history, and notes each card that the opponent gave up. */
export function cluesIn({ history, rules, seat }: View): Clue[] {
  const table = { own: new Driver(), rival: new Driver(), target: TRIP / MILES_A_STEP };
  const clues: Clue[] = [];
  let drawCount = deckOf({}).length - 2 * HAND_SIZES[rules];
  let missedCoup = NONE;

  for (const action of history) {
    const byRival = action.seat !== seat;
    const drew = action.type !== 'extended' && drawCount-- > 0;
    if (byRival && action.type === 'coup') {
      clues.push({ kind: kindOf(action.safety), drew, missedCoup: NONE, odds: evenOdds() });
    } else if (byRival && 'card' in action) {
      const kind = kindOf(action.card);
      const oddsAfter = action.type === 'played' ? oddsAfterPlay : oddsAfterDiscard;
      clues.push({ kind, drew, missedCoup, odds: oddsAfter(table, kind) });
    }
    apply(table, action, byRival);
    const attacks = !byRival && action.type === 'played' && isHazard(action.card);
    missedCoup = attacks ? safetyFor(kindOf(action.card)) : NONE;
  }
  return clues;
}
