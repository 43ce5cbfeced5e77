import type { Card } from '../../../shared/cards.ts';
import { parseMove } from '../../../shared/games/mickey-mantle/moves.ts';
import type {
  Event,
  MickeyMantle,
  Move,
  Refusal,
} from '../../../shared/games/mickey-mantle/types.ts';
import type { Played } from '../contract.ts';
import { fits, legalMovesOf, neighboursNeeded } from '../../../shared/games/mickey-mantle/piles.ts';
import type { State } from './state.ts';

export function winnerOf(state: State): number | null {
  const seat = state.hands.findIndex((hand) => hand.length === 0);
  return seat < 0 ? null : seat;
}

export function toAct(state: State): number | null {
  if (winnerOf(state) !== null) return null;
  return (state.first + state.history.length) % state.hands.length;
}

export function legalMoves(state: State): Move[] {
  const seat = toAct(state);
  return seat === null ? [] : legalMovesOf(state.hands[seat] ?? [], state.history);
}

function refusalOf(move: Move, hand: readonly Card[], history: readonly Move[]): Refusal | null {
  if (move === 'skip') {
    return hand.some((card) => fits(card, history)) ? { code: 'must-play' } : null;
  }
  if (history.includes(move)) return { code: 'already-played', card: move };
  if (!hand.includes(move)) return { code: 'not-in-hand', card: move };
  if (fits(move, history)) return null;
  return { code: 'needs-neighbour', card: move, needs: neighboursNeeded(move) };
}

export function play(state: State, text: string): Played<MickeyMantle, State> {
  const seat = toAct(state);
  if (seat === null) return { ok: false, refusal: { code: 'game-over' } };
  const move = parseMove(text);
  if (!move) return { ok: false, refusal: { code: 'unknown-move' } };

  const hand = state.hands[seat] ?? [];
  const refusal = refusalOf(move, hand, state.history);
  if (refusal) return { ok: false, refusal };

  const kept = hand.filter((card) => card !== move);
  const events: Event[] = [
    move === 'skip' ? { type: 'skipped', seat } : { type: 'played', seat, card: move },
  ];
  if (kept.length === 0) events.push({ type: 'won', seat });

  const hands = state.hands.with(seat, kept);
  return { ok: true, state: { ...state, hands, history: [...state.history, move] }, events };
}
