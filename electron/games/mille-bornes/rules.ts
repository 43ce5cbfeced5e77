import { isHazard, isSafety } from '../../../shared/games/mille-bornes/cards.ts';
import type { Card, Family } from '../../../shared/games/mille-bornes/cards.ts';
import { parseMove, type Move } from '../../../shared/games/mille-bornes/moves.ts';
import type { Action, Event, MilleBornes, Seat } from '../../../shared/games/mille-bornes/types.ts';
import type { Played } from '../contract.ts';
import { countCoups, withCard, withCoup } from './car.ts';
import { coupOnOffer, playableBy, refusalOf, toAct } from './legal-moves.ts';
import { handPoints, matchWinner, totalsOf } from './score.ts';
import { deal, forBoth, heldBy, opponentOf, replaced, SEATS, targetOf } from './state.ts';
import type { State } from './state.ts';

// Each step below returns the next state and adds what happened to `events`.

function endHand(state: State, completedBy: Seat | null, events: Event[]): State {
  const ended: State = { ...state, stage: 'ended', completedBy };
  const points = handPoints(ended);
  const miles = forBoth((seat) => state.cars[seat].miles);
  const coups = forBoth((seat) => countCoups(state.cars[seat]));
  const scored = { ...ended, finished: [...state.finished, { points, miles, coups }] };

  const totals = totalsOf(scored);
  const winner = matchWinner(totals);
  events.push({ type: 'hand-ended', completedBy, points, totals });
  if (winner !== null) events.push({ type: 'match-won', seat: winner });
  return scored;
}

function isStalled(state: State): boolean {
  return state.drawPile.length === 0 && SEATS.every((seat) => playableBy(state, seat).length === 0);
}

function beginTurn(state: State, seat: Seat, events: Event[]): State {
  if (state.drawPile.length > 0) return { ...state, turn: seat, stage: 'draw' };
  if (isStalled(state)) return endHand(state, null, events);
  if (state.hands[seat].length > 0) return { ...state, turn: seat, stage: 'play' };
  events.push({ type: 'passed-over', seat });
  return { ...state, turn: opponentOf(seat), stage: 'play' };
}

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
  return { ...state, hands: replaced(state.hands, state.turn, kept), drawn: null };
}

function discard(state: State, card: Card, events: Event[]): State {
  const seat = state.turn;
  const next = giveUp(record(state, { type: 'discarded', seat, card }, events), card);
  return beginTurn({ ...next, discards: [...state.discards, card] }, opponentOf(seat), events);
}

function playCard(state: State, card: Card, events: Event[]): State {
  const seat = state.turn;
  const owner = isHazard(card) ? opponentOf(seat) : seat;
  const cars = replaced(state.cars, owner, withCard(state.cars[owner], card));
  const next = giveUp(record({ ...state, cars }, { type: 'played', seat, card }, events), card);

  if (cars[seat].miles < targetOf(state.extendedBy)) {
    return beginTurn(next, isSafety(card) ? seat : opponentOf(seat), events);
  }
  if (state.extendedBy !== null) return endHand(next, seat, events);
  events.push({ type: 'reached-700', seat });
  return { ...next, stage: 'extension' };
}

function makeCoup(state: State, { hazard, safety }: Family, events: Event[]): State {
  const seat = state.turn;
  const cars = replaced(state.cars, seat, withCoup(state.cars[seat], hazard));
  const answered = { ...state, cars, discards: [...state.discards, hazard] };
  const recorded = record(answered, { type: 'coup', seat, hazard, safety }, events);
  return beginTurn(giveUp(takeTopCard(recorded, events), safety), seat, events);
}

function extend(state: State, events: Event[]): State {
  const seat = state.turn;
  const next = record({ ...state, extendedBy: seat }, { type: 'extended', seat }, events);
  return beginTurn(next, opponentOf(seat), events);
}

function dealNext(state: State, events: Event[]): State {
  const first = opponentOf(state.first);
  events.push({ type: 'dealt', handNumber: state.finished.length + 1, first });
  return deal(state, first);
}

function make(state: State, move: Move, events: Event[]): State {
  const offer = coupOnOffer(state);
  if (move.verb === 'coup' && offer) return makeCoup(state, offer, events);
  if (move.verb === 'play') return playCard(state, move.card, events);
  if (move.verb === 'discard') return discard(state, move.card, events);
  if (move.verb === 'extend') return extend(state, events);
  if (move.verb === 'finish') return endHand(state, state.turn, events);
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
