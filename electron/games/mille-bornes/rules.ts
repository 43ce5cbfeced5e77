import { isHazard, isSafety, type Card } from '../../../shared/games/mille-bornes/cards.ts';
import { EXTENDED_TRIP } from '../../../shared/games/mille-bornes/info.ts';
import { parseMove, type Move } from '../../../shared/games/mille-bornes/moves.ts';
import {
  at,
  carHitBy,
  carOf,
  seatAfter,
  seatsAt,
} from '../../../shared/games/mille-bornes/table.ts';
import type { Action, Event, MilleBornes, Seat } from '../../../shared/games/mille-bornes/types.ts';
import type { CarNumber } from '../../../shared/games/mille-bornes/notation.ts';
import type { Played } from '../contract.ts';
import { countCoups, withCard, withCoup } from './car.ts';
import { afterPass, coupOnOffer, safetyHolder, type Coup } from './coup.ts';
import { playableBy, refusalOf, toAct } from './legal-moves.ts';
import { handPoints, totalsOf, winnersOf } from './score.ts';
import { deal, heldBy, targetOf, type State } from './state.ts';

// Each step below returns the next state and adds what happened to `events`.

function endHand(state: State, completedBy: CarNumber | null, events: Event[]): State {
  const ended: State = { ...state, stage: 'ended', completedBy };
  const points = handPoints(ended);
  const miles = state.cars.map((car) => car.miles);
  const coups = state.cars.map(countCoups);
  const scored = { ...ended, finished: [...state.finished, { points, miles, coups }] };

  const winners = winnersOf(scored);
  events.push({ type: 'hand-ended', completedBy, points, totals: totalsOf(scored) });
  if (winners.length > 0) events.push({ type: 'match-won', winners });
  return scored;
}

function isStalled(state: State): boolean {
  if (state.drawPile.length > 0) return false;
  return seatsAt(state).every((seat) => playableBy(state, seat).length === 0);
}

function beginTurn(state: State, seat: Seat, events: Event[]): State {
  if (state.drawPile.length > 0) return { ...state, turn: seat, stage: 'draw' };
  if (isStalled(state)) return endHand(state, null, events);
  if (at(state.hands, seat).length > 0) return { ...state, turn: seat, stage: 'play' };
  events.push({ type: 'passed-over', seat });
  return beginTurn(state, seatAfter(state, seat), events);
}

const passTurn = (state: State, events: Event[]) =>
  beginTurn(state, seatAfter(state, state.turn), events);

function takeTopCard(state: State, events: Event[]): State {
  const [drawn, ...drawPile] = state.drawPile;
  if (drawn === undefined) return state;
  events.push({ type: 'drew', seat: state.turn });
  if (drawPile.length === 0) events.push({ type: 'pile-emptied' });
  return { ...state, drawn, drawPile };
}

function draw(state: State, events: Event[]): State {
  const next = takeTopCard(state, events);
  return isStalled(next) ? endHand(next, null, events) : { ...next, stage: 'play' };
}

function record(state: State, action: Action, events: Event[]): State {
  events.push(action);
  return { ...state, history: [...state.history, action] };
}

/** Takes a card from the seat to act. Its drawn card, if it stays, joins the hand. */
function giveUp(state: State, card: Card): State {
  const held = heldBy(state, state.turn);
  const kept = held.toSpliced(held.indexOf(card), 1);
  return { ...state, hands: state.hands.with(state.turn, kept), drawn: null };
}

function discard(state: State, card: Card, events: Event[]): State {
  const seat = state.turn;
  const next = giveUp(record(state, { type: 'discarded', seat, card }, events), card);
  return passTurn({ ...next, discards: [...state.discards, card] }, events);
}

/** A seat that holds the safety and is not next is asked before the turn begins. */
function offerCoup(state: State): State {
  const asked = safetyHolder(state);
  return asked === undefined || asked === state.turn ? state : { ...state, asked };
}

function playCard(state: State, card: Card, on: CarNumber | undefined, events: Event[]): State {
  const seat = state.turn;
  const action = { type: 'played', seat, card, ...(on !== undefined && { on }) } as const;
  const owner = isHazard(card) ? carHitBy(state, action) : carOf(state, seat);
  const car = withCard(at(state.cars, owner), card, state);
  const next = giveUp(
    record({ ...state, cars: state.cars.with(owner, car) }, action, events),
    card,
  );

  if (isSafety(card)) return beginTurn(next, seat, events);
  if (isHazard(card)) return offerCoup(passTurn(next, events));
  if (car.miles < targetOf(state)) return passTurn(next, events);
  if (car.miles === EXTENDED_TRIP) return endHand(next, owner, events);
  events.push({ type: 'reached-700', seat });
  return { ...next, stage: 'extension' };
}

function makeCoup(state: State, { hazard, safety }: Coup, events: Event[]): State {
  const seat = state.asked ?? state.turn;
  const owner = carOf(state, seat);
  const cars = state.cars.with(owner, withCoup(at(state.cars, owner), hazard, state));
  const answered = { ...afterPass(state), turn: seat, cars, discards: [...state.discards, hazard] };
  const recorded = record(answered, { type: 'coup', seat, hazard, safety }, events);
  return beginTurn(giveUp(takeTopCard(recorded, events), safety), seat, events);
}

function extend(state: State, events: Event[]): State {
  const seat = state.turn;
  const extended = { ...state, extendedBy: carOf(state, seat) };
  return passTurn(record(extended, { type: 'extended', seat }, events), events);
}

function dealNext(state: State, events: Event[]): State {
  const first = seatAfter(state, state.first);
  events.push({ type: 'dealt', handNumber: state.finished.length + 1, first });
  return deal(state, first);
}

function make(state: State, move: Move, events: Event[]): State {
  const offer = coupOnOffer(state);
  if (move.verb === 'coup' && offer) return makeCoup(state, offer, events);
  if (move.verb === 'pass') return afterPass(state);
  if (move.verb === 'play') return playCard(state, move.card, move.on, events);
  if (move.verb === 'discard') return discard(state, move.card, events);
  if (move.verb === 'extend') return extend(state, events);
  if (move.verb === 'finish') return endHand(state, carOf(state, state.turn), events);
  return move.verb === 'next' ? dealNext(state, events) : draw(state, events);
}

export function play(state: State, text: string): Played<MilleBornes, State> {
  if (toAct(state) === null) return { ok: false, refusal: { code: 'game-over' } };
  const move = parseMove(text);
  if (!move) return { ok: false, refusal: { code: 'unknown-move' } };
  const refusal = refusalOf(state, move);
  if (refusal) return { ok: false, refusal };

  const events: Event[] = [];
  return { ok: true, state: make(state, move, events), events };
}
