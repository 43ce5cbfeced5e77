import { DECK, type Card } from '../../../../shared/cards.ts';
import type { MickeyMantle, View } from '../../../../shared/games/mickey-mantle/types.ts';
import type { Chance } from '../../chance.ts';
import type { Playout } from '../../contract.ts';
import type { RealRules } from '../../search/playout.ts';
import { fits } from '../../../../shared/games/mickey-mantle/piles.ts';
import { play, toAct, winnerOf } from '../rules.ts';
import type { State } from '../state.ts';
import { ownHand, view } from '../view.ts';
import { normalMove } from './normal.ts';

/** The turn of the seat's last skip, or -1. It holds no card that would have fitted then. */
function lastSkipOf(seat: number, { history, first, counts }: View): number {
  return history.findLastIndex(
    (move, turn) => move === 'skip' && (first + turn) % counts.length === seat,
  );
}

function guess(seen: View, chance: Chance): State {
  const { first, history, counts } = seen;
  const known = new Set([...ownHand(seen), ...history]);
  const undealt = new Set(DECK.filter((card) => !known.has(card)));
  const hands: Card[][] = counts.map(() => ownHand(seen));
  // A later skip rules out all that an earlier one did, so this order leaves no seat short.
  const others = [...counts.keys()]
    .filter((seat) => seat !== seen.seat)
    .sort((a, b) => lastSkipOf(b, seen) - lastSkipOf(a, seen));

  for (const seat of others) {
    const skip = lastSkipOf(seat, seen);
    const possible = [...undealt].filter((card) => skip < 0 || !fits(card, history.slice(0, skip)));
    const dealt = chance.shuffle(possible).slice(0, counts[seat]);
    dealt.forEach((card) => undealt.delete(card));
    hands[seat] = DECK.filter((card) => dealt.includes(card));
  }
  return { first, hands, history };
}

export const playout: Playout<MickeyMantle, State> = {
  guess,
  habit: normalMove,
  outcome(state, { seat }) {
    const winner = winnerOf(state);
    return winner === null ? null : { chance: Number(winner === seat) };
  },
};

export const realRules: RealRules<MickeyMantle, State> = { play, toAct, view, playout };
