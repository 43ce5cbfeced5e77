import { at, seatAfter, seatsAt, tableOf } from '../../../shared/games/mille-bornes/table.ts';
import type { Hand, Phase, Seat, View } from '../../../shared/games/mille-bornes/types.ts';
import { afterPass, coupOnOffer } from './coup.ts';
import { legalMoves, playableBy, toAct } from './legal-moves.ts';
import { sheetOf, stakesOf, totalsOf, winnersOf } from './score.ts';
import { targetOf, type State } from './state.ts';

function phaseOf(state: State, seat: Seat | null): Phase {
  if (state.stage === 'extension') return { name: 'extension', stakes: stakesOf(state) };
  if (state.stage === 'ended') {
    const winners = winnersOf(state);
    return winners.length === 0 ? { name: 'between-hands' } : { name: 'over', winners };
  }
  // To anyone else, the offer would give away the safety.
  const offer = seat === toAct(state) && coupOnOffer(state);
  if (!offer) return { name: state.stage };
  return { name: 'coup', ...offer, ...(state.asked !== undefined && { outOfTurn: true }) };
}

function handOf(state: State, owner: Seat, shown: boolean): Hand {
  const cards = at(state.hands, owner);
  const drawn = owner === state.turn ? state.drawn : null;
  return {
    cards: shown ? cards : null,
    count: cards.length,
    hasDrawn: drawn !== null,
    drawn: shown ? drawn : null,
  };
}

export function view(actual: State, viewer: number | null = 0): View {
  const seat = seatsAt(actual).find((one) => one === viewer) ?? null;
  const state = seat === actual.asked ? actual : afterPass(actual);
  const ended = state.stage === 'ended';
  return {
    seat,
    ...tableOf(state),
    handNumber: state.finished.length + (ended ? 0 : 1),
    first: state.first,
    toAct: toAct(state),
    phase: phaseOf(state, seat),
    moves: seat === toAct(state) || (seat !== null && ended) ? legalMoves(state) : [],
    playable: seat === null || ended ? [] : playableBy(state, seat),
    hands: state.hands.map((_, owner) => handOf(state, owner, owner === seat)),
    cars: state.cars,
    drawCount: state.drawPile.length,
    nextDraw: null,
    discards: state.discards,
    target: targetOf(state),
    extendedBy: state.extendedBy,
    completedBy: state.completedBy,
    sheet: sheetOf(state),
    handScores: state.finished.map(({ points }) => points),
    totals: totalsOf(state),
    history: state.history,
  };
}

export function openView(state: State, viewer: number | null = 0): View {
  return {
    ...view(state, viewer),
    hands: state.hands.map((_, owner) => handOf(state, owner, true)),
    nextDraw: state.drawPile[0] ?? null,
  };
}

export function seatOf({ seat }: View): Seat {
  if (seat === null) throw new RangeError('A watcher has no move to make');
  return seat;
}

/** For the seat to act: whose turn it is. That is another's while it is asked for a coup. */
export function nextInTurn(seen: View): Seat {
  const last = seen.history.at(-1);
  if (!last || !seen.moves.includes('pass')) return seatOf(seen);
  let seat = seatAfter(seen, last.seat);
  while (seen.drawCount === 0 && at(seen.hands, seat).count === 0) seat = seatAfter(seen, seat);
  return seat;
}
