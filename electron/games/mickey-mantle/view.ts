import type { Move, View } from '../../../shared/games/mickey-mantle/types.ts';
import { legalMovesOf, pileOf } from '../../../shared/games/mickey-mantle/piles.ts';
import { toAct, winnerOf } from './rules.ts';
import type { State } from './state.ts';

function viewShowing(state: State, seat: number | null, shows: (owner: number) => boolean): View {
  const { first, hands, history } = state;
  return {
    seat,
    first,
    toAct: toAct(state),
    winner: winnerOf(state),
    hands: hands.map((hand, owner) => (shows(owner) ? [...hand] : null)),
    counts: hands.map((hand) => hand.length),
    piles: {
      C: pileOf('C', history),
      D: pileOf('D', history),
      H: pileOf('H', history),
      S: pileOf('S', history),
    },
    history: [...history],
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

export function movesIn(seen: View): Move[] {
  return legalMovesOf(ownHand(seen), seen.history);
}
