import { DECK } from '../../../shared/cards.ts';
import { randomFor } from '../random.ts';
import { dealOut, layoutOf, type MatchState, type State } from './state.ts';

/** The cards left over finished deals. */
export function totalsOf({ hands, match }: State): number[] {
  const deals = match?.left ?? [];
  return hands.map((_, seat) => deals.reduce((sum, left) => sum + (left[seat] ?? 0), 0));
}

/** The deals of a match that are not finished, the one being played among them. */
export const dealsToFinish = ({ hands, match }: State): number =>
  match ? hands.length - match.left.length : 0;

/** All who share the lowest total, once a match is over. */
export function matchWinners(state: State): number[] {
  if (!state.match || dealsToFinish(state) > 0) return [];
  const totals = totalsOf(state);
  return [...totals.keys()].filter((seat) => totals[seat] === Math.min(...totals));
}

export function nextDeal(state: State, match: MatchState): State {
  const seats = state.hands.length;
  const firstSeat = (match.firstSeat + 1) % seats;
  const deck = randomFor(match.seed, 'deal', match.left.length + 1).shuffle(DECK);
  const dealt = dealOut(deck, seats, firstSeat, layoutOf(state).house);
  return { ...state, ...dealt, match: { ...match, firstSeat } };
}
