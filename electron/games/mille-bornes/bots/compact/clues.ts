// What the others' choices say about the cards they kept. The odds describe any sensible player,
// and none is zero, since a player may do anything.
import { isHazard } from '../../../../../shared/games/mille-bornes/cards.ts';
import { EXTENDED_TRIP, HAND_SIZES } from '../../../../../shared/games/mille-bornes/info.ts';
import {
  at,
  carHitBy,
  carOf,
  crewOf,
  deckOf,
} from '../../../../../shared/games/mille-bornes/table.ts';
import type { Action, BySeat, View } from '../../../../../shared/games/mille-bornes/types.ts';
import { spentHazards } from './features.ts';
import {
  ACCIDENT,
  bit,
  DRIVING_ACE,
  END_OF_LIMIT,
  has,
  hazardOf,
  kindOf,
  KINDS,
  MILES_A_STEP,
  NONE,
  REPAIR,
  ROLL,
  SPEED_LIMIT,
  STOP,
  TWO_HUNDRED,
} from './kinds.ts';
import { Race } from './race.ts';

/** For each kind, how likely a player holding one was to act as this one did. */
export type Odds = Float64Array;

const HARDLY = 0.05;
const SELDOM = 0.25;
const PERHAPS = 0.6;

/** One card that a player gave up. */
export interface Clue {
  kind: number;
  /** Whether it had drawn a card for it. */
  drew: boolean;
  /** The safeties with which it could have made a coup since its last card. */
  missedCoups: number;
  odds: Odds;
}

export const evenOdds = (): Odds => new Float64Array(KINDS).fill(1);

function isUseless(race: Race, kind: number): boolean {
  const { mover, target } = race;
  if (kind < ACCIDENT) return !has(mover.inRange(target), kind);
  if (kind < REPAIR) return has(spentHazards(race), kind);
  return kind < DRIVING_ACE && has(mover.barred, hazardOf(kind));
}

/** The odds of discarding while holding a card that fits. */
function oddsOfPassingUp({ mover }: Race, kind: number, fitting: number): number {
  if (kind >= DRIVING_ACE) {
    const cures = mover.hazard !== NONE && mover.safetyFor(mover.hazard) === kind;
    return cures || (kind === mover.safetyFor(STOP) && has(fitting, ROLL)) ? HARDLY : 1;
  }
  if (kind === SPEED_LIMIT || kind === TWO_HUNDRED) return PERHAPS;
  return kind < ACCIDENT || kind === END_OF_LIMIT ? SELDOM : HARDLY;
}

function oddsAfterDiscard(race: Race, discarded: number): Odds {
  const fitting = race.fitting();
  return evenOdds().map((_, kind) => {
    if (has(fitting, kind)) return oddsOfPassingUp(race, kind, fitting);
    return isUseless(race, kind) && !isUseless(race, discarded) ? SELDOM : 1;
  });
}

function oddsAfterPlay(race: Race, played: number): Odds {
  const fitting = race.fitting();
  const isAttack = (kind: number) => kind >= ACCIDENT && kind < SPEED_LIMIT;
  return evenOdds().map((_, kind) => {
    if (!has(fitting, kind) || played >= DRIVING_ACE || isAttack(played)) return 1;
    if (isAttack(kind)) return played < ACCIDENT ? SELDOM : PERHAPS;
    return played < kind && kind < TWO_HUNDRED ? SELDOM : 1;
  });
}

/** Changes the cars alone, since the hands are unknown. */
function apply(race: Race, seen: View, action: Action): void {
  if (action.type === 'extended') race.target = EXTENDED_TRIP / MILES_A_STEP;
  if (action.type === 'coup') race.mover.counter(kindOf(action.hazard));
  if (action.type !== 'played') return;
  const car = isHazard(action.card) ? carHitBy(seen, action) : carOf(seen, action.seat);
  at(race.drivers, car).lay(kindOf(action.card));
}

function oddsAfter(race: Race, action: Action, kind: number): Odds {
  if (action.type === 'coup') return evenOdds();
  return action.type === 'played' ? oddsAfterPlay(race, kind) : oddsAfterDiscard(race, kind);
}

/** Goes through the hand's history, and notes each card that another seat gave up. */
export function cluesIn(seen: View): BySeat<Clue[]> {
  const race = new Race(seen);
  const seats = seen.hands.map(() => ({ clues: new Array<Clue>(), missed: 0 }));
  let drawCount = deckOf(seen).length - seen.players * HAND_SIZES[seen.rules];

  for (const action of seen.history) {
    race.sit(action.seat);
    const drew = action.type !== 'extended' && drawCount-- > 0;
    if (action.type !== 'extended' && action.seat !== seen.seat) {
      const player = at(seats, action.seat);
      const kind = kindOf(action.type === 'coup' ? action.safety : action.card);
      const missedCoups = action.type === 'coup' ? player.missed & ~bit(kind) : player.missed;
      player.clues.push({ kind, drew, missedCoups, odds: oddsAfter(race, action, kind) });
      player.missed = 0;
    }
    apply(race, seen, action);
    if (action.type !== 'played' || !isHazard(action.card)) continue;
    const safety = race.mover.safetyFor(kindOf(action.card));
    if (safety === NONE) continue;
    for (const seat of crewOf(seen, carHitBy(seen, action))) at(seats, seat).missed |= bit(safety);
  }
  return seats.map(({ clues }) => clues);
}
