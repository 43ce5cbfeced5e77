import { FAMILIES, isHazard } from '../../../shared/games/mille-bornes/cards.ts';
import type { Card, Family } from '../../../shared/games/mille-bornes/cards.ts';
import { discardOf, formatMove, type Move } from '../../../shared/games/mille-bornes/moves.ts';
import type { MoveText, Refusal, Seat } from '../../../shared/games/mille-bornes/types.ts';
import { fits, misfitOf } from './car.ts';
import { matchWinner, totalsOf } from './score.ts';
import { heldBy, roadOf, type State } from './state.ts';

/** Between hands either seat may deal. The move is listed under this one. */
const DEALER = 0;

export function toAct(state: State): Seat | null {
  if (state.stage !== 'ended') return state.turn;
  return matchWinner(totalsOf(state)) === null ? DEALER : null;
}

export const isBetweenHands = (state: State): boolean =>
  state.stage === 'ended' && toAct(state) !== null;

/** The family of the coup that the seat to act can make, if there is one. */
export function coupOnOffer({ history, turn, hands, drawn, stage }: State): Family | null {
  const last = history.at(-1);
  if (last?.type !== 'played' || last.seat === turn || !isHazard(last.card)) return null;
  const family = FAMILIES[last.card];
  return stage !== 'ended' && drawn === null && hands[turn].includes(family.safety) ? family : null;
}

export function playableBy(state: State, seat: Seat): Card[] {
  const road = roadOf(state, seat);
  return [...new Set(heldBy(state, seat))].filter((card) => fits(card, road));
}

export function legalMoves(state: State): MoveText[] {
  if (state.stage === 'ended') return toAct(state) === null ? [] : ['next'];
  if (state.stage === 'extension') return ['finish', 'extend'];
  const coup: MoveText[] = coupOnOffer(state) ? ['coup'] : [];
  if (state.stage === 'draw') return [...coup, 'draw'];
  return [
    ...coup,
    ...playableBy(state, state.turn).map((card) => formatMove({ verb: 'play', card })),
    ...[...new Set(heldBy(state, state.turn))].map(discardOf),
  ];
}

function cardRefusal(state: State, verb: 'play' | 'discard', card: Card): Refusal | null {
  if (state.stage === 'draw') {
    const offer = coupOnOffer(state);
    return offer ? { code: 'coup-on-offer', safety: offer.safety } : { code: 'must-draw' };
  }
  if (!heldBy(state, state.turn).includes(card)) return { code: 'not-in-hand', card };
  return verb === 'play' ? misfitOf(card, roadOf(state, state.turn)) : null;
}

export function refusalOf(state: State, move: Move): Refusal | null {
  const { verb } = move;
  if (state.stage === 'ended') return verb === 'next' ? null : { code: 'hand-over' };
  if (verb === 'extend' || verb === 'finish') {
    return state.stage === 'extension' ? null : { code: 'not-at-700' };
  }
  if (state.stage === 'extension') return { code: 'extend-or-finish' };
  if (move.card) return cardRefusal(state, move.verb, move.card);
  if (verb === 'next') return { code: 'hand-not-over' };
  if (verb === 'coup') return coupOnOffer(state) ? null : { code: 'no-coup' };
  if (state.stage === 'draw') return null;
  return { code: state.drawn === null ? 'pile-empty' : 'already-drawn' };
}
