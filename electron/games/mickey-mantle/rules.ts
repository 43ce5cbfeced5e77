import { parseMove } from '../../../shared/games/mickey-mantle/moves.ts';
import {
  awaitsOpening,
  fits,
  legalTurns,
  neighboursNeeded,
} from '../../../shared/games/mickey-mantle/piles.ts';
import type {
  Event,
  MickeyMantle,
  Move,
  Refusal,
  Turn,
} from '../../../shared/games/mickey-mantle/types.ts';
import type { Played } from '../contract.ts';
import { dealsToFinish, matchWinners, nextDeal } from './match.ts';
import { countsOf, layoutOf, type MatchState, type State } from './state.ts';

type Outcome = Played<MickeyMantle, State>;

/** The seat that has gone out in this deal. */
export function winnerOf(state: State): number | null {
  const seat = state.hands.findIndex((hand) => hand.length === 0);
  return seat < 0 ? null : seat;
}

export const awaitsDeal = (state: State): boolean =>
  dealsToFinish(state) > 0 && winnerOf(state) !== null;

export function toAct(state: State): number | null {
  if (winnerOf(state) !== null) return awaitsDeal(state) ? 0 : null;
  return (state.first + state.history.length) % state.hands.length;
}

export function passesLeft({ first, hands, history, house }: State, seat: number): number {
  if (!house?.passes) return 0;
  const isSpent = (move: Turn, turn: number) =>
    move === 'pass' && (first + turn) % hands.length === seat;
  return house.passes - history.filter(isSpent).length;
}

export function legalMoves(state: State): Move[] {
  const seat = toAct(state);
  if (seat === null) return [];
  if (awaitsDeal(state)) return ['next'];
  return legalTurns(state.hands[seat] ?? [], layoutOf(state), passesLeft(state, seat));
}

function refusalOf(move: Turn, state: State, seat: number): Refusal | null {
  const layout = layoutOf(state);
  const hand = state.hands[seat] ?? [];
  if (awaitsOpening(layout) && move !== '7D') return { code: 'must-open' };

  if (move === 'skip' || move === 'pass') {
    const legal = legalMoves(state);
    if (legal.includes(move)) return null;
    if (move === 'skip') return { code: legal.includes('pass') ? 'play-or-pass' : 'must-play' };
    if (layout.house.passes === 0) return { code: 'no-passes' };
    return { code: legal.includes('skip') ? 'nothing-to-hold-back' : 'no-passes-left' };
  }
  if (state.history.includes(move)) return { code: 'already-played', card: move };
  if (!hand.includes(move)) return { code: 'not-in-hand', card: move };
  if (fits(move, layout)) return null;
  return { code: 'needs-neighbour', card: move, needs: neighboursNeeded(move, layout.house) };
}

function eventOf(move: Turn, after: State, seat: number): Event {
  if (move === 'skip') return { type: 'skipped', seat };
  if (move === 'pass') return { type: 'passed', seat, passesLeft: passesLeft(after, seat) };
  return { type: 'played', seat, card: move };
}

function takeTurn(move: Turn, before: State, seat: number): Outcome {
  const kept = (before.hands[seat] ?? []).filter((card) => card !== move);
  const hands = before.hands.with(seat, kept);
  const state = { ...before, hands, history: [...before.history, move] };
  const events = [eventOf(move, state, seat)];
  if (kept.length > 0) return { ok: true, state, events };
  if (!state.match) return { ok: true, state, events: [...events, { type: 'won', seat }] };

  const left = [...state.match.left, countsOf(state)];
  const scored = { ...state, match: { ...state.match, left } };
  events.push({ type: 'deal-ended', seat, deal: left.length });
  if (!awaitsDeal(scored)) events.push({ type: 'match-ended', winners: matchWinners(scored) });
  return { ok: true, state: scored, events };
}

function dealAgain(before: State, match: MatchState): Outcome {
  const state = nextDeal(before, match);
  const deal = match.left.length + 1;
  return { ok: true, state, events: [{ type: 'dealt', seat: state.first, deal }] };
}

const refuse = (refusal: Refusal): Outcome => ({ ok: false, refusal });

export function play(state: State, text: string): Outcome {
  const seat = toAct(state);
  if (seat === null) return refuse({ code: 'game-over' });
  const move = parseMove(text);
  if (!move) return refuse({ code: 'unknown-move' });

  if (state.match && awaitsDeal(state)) {
    return move === 'next' ? dealAgain(state, state.match) : refuse({ code: 'deal-over' });
  }
  if (move === 'next') return refuse({ code: state.match ? 'deal-not-over' : 'unknown-move' });
  const refusal = refusalOf(move, state, seat);
  return refusal ? refuse(refusal) : takeTurn(move, state, seat);
}
