import type { Hand, Phase, Seat, View } from '../../../shared/games/mille-bornes/types.ts';
import { coupOnOffer, legalMoves, playableBy, toAct } from './legal-moves.ts';
import { matchWinner, sheetOf, stakesOf, totalsOf } from './score.ts';
import { forBoth, SEATS, targetOf, type State } from './state.ts';

function phaseOf(state: State, seat: Seat | null): Phase {
  if (state.stage === 'extension') return { name: 'extension', stakes: stakesOf(state) };
  if (state.stage === 'ended') {
    const winner = matchWinner(totalsOf(state));
    return winner === null ? { name: 'between-hands' } : { name: 'over', winner };
  }
  // To anyone else, the offer would give away the safety.
  const offer = seat === state.turn && coupOnOffer(state);
  return offer
    ? { name: 'coup', hazard: offer.hazard, safety: offer.safety }
    : { name: state.stage };
}

function handOf(state: State, owner: Seat, shown: boolean): Hand {
  const drawn = owner === state.turn ? state.drawn : null;
  return {
    cards: shown ? state.hands[owner] : null,
    count: state.hands[owner].length,
    hasDrawn: drawn !== null,
    drawn: shown ? drawn : null,
  };
}

export function view(state: State, viewer: number | null = 0): View {
  const seat = SEATS.find((one) => one === viewer) ?? null;
  const ended = state.stage === 'ended';
  return {
    seat,
    rules: state.rules,
    handNumber: state.finished.length + (ended ? 0 : 1),
    first: state.first,
    toAct: toAct(state),
    phase: phaseOf(state, seat),
    moves: seat === toAct(state) || (seat !== null && ended) ? legalMoves(state) : [],
    playable: seat === null || ended ? [] : playableBy(state, seat),
    hands: forBoth((owner) => handOf(state, owner, owner === seat)),
    cars: state.cars,
    drawCount: state.drawPile.length,
    nextDraw: null,
    discards: state.discards,
    target: targetOf(state.extendedBy),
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
    hands: forBoth((owner) => handOf(state, owner, true)),
    nextDraw: state.drawPile[0] ?? null,
  };
}

export function seatOf({ seat }: View): Seat {
  if (seat === null) throw new RangeError('A watcher has no move to make');
  return seat;
}
