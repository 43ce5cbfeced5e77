import { legalTurns, pileOf } from '../../../shared/games/mickey-mantle/piles.ts';
import { isBetweenDeals } from '../../../shared/games/mickey-mantle/turns.ts';
import type { Match, Move, Turn, View } from '../../../shared/games/mickey-mantle/types.ts';
import { matchWinners, totalsOf } from './match.ts';
import { passesLeft, toAct, winnerOf } from './rules.ts';
import { countsOf, layoutOf, type State } from './state.ts';

function matchIn(state: State): Match | null {
  if (!state.match) return null;
  const { firstSeat, left } = state.match;
  const deal = left.length + (winnerOf(state) === null ? 1 : 0);
  return { deal, firstSeat, left, totals: totalsOf(state), winners: matchWinners(state) };
}

function viewShowing(state: State, seat: number | null, shows: (owner: number) => boolean): View {
  const { first, hands, history } = state;
  const layout = layoutOf(state);
  return {
    seat,
    first,
    toAct: toAct(state),
    winner: winnerOf(state),
    hands: hands.map((hand, owner) => (shows(owner) ? [...hand] : null)),
    counts: countsOf(state),
    piles: {
      C: pileOf('C', layout),
      D: pileOf('D', layout),
      H: pileOf('H', layout),
      S: pileOf('S', layout),
    },
    history: [...history],
    house: { ...layout.house },
    passesLeft: hands.map((_, owner) => passesLeft(state, owner)),
    match: matchIn(state),
  };
}

export function view(state: State, seat: number | null = 0): View {
  return viewShowing(state, seat, (owner) => owner === seat);
}

export function openView(state: State, seat: number | null = 0): View {
  return viewShowing(state, seat, () => true);
}

export function ownHand({ seat, hands }: View) {
  return (seat === null ? null : hands[seat]) ?? [];
}

export function turnsIn(seen: View): Turn[] {
  return legalTurns(ownHand(seen), seen, seen.passesLeft[seen.seat ?? 0] ?? 0);
}

/** The next deal is anyone's move. */
export const movesIn = (seen: View): Move[] => (isBetweenDeals(seen) ? ['next'] : turnsIn(seen));
