import { chooseMove } from '../../../electron/games/mickey-mantle/bots/index.ts';
import { DECK, type Card } from '../../../shared/cards.ts';
import { heldBack, ruledOut } from '../../../shared/games/mickey-mantle/skips.ts';
import type { MickeyMantle, View } from '../../../shared/games/mickey-mantle/types.ts';
import type { Random } from '../../../electron/games/random.ts';
import type { Playout } from '../../../electron/games/search/playout.ts';
import { dealsToFinish, totalsOf } from '../../../electron/games/mickey-mantle/match.ts';
import { winnerOf } from '../../../electron/games/mickey-mantle/rules.ts';
import type { State } from '../../../electron/games/mickey-mantle/state.ts';
import { ownHand } from '../../../electron/games/mickey-mantle/view.ts';
import { matchChance } from '../../../electron/games/mickey-mantle/bots/outlook.ts';

/** Hands that fit the counts and the skips. */
function dealHidden(seen: View, random: Random): Card[][] {
  const known = new Set([...ownHand(seen), ...seen.history]);
  const undealt = new Set(DECK.filter((card) => !known.has(card)));
  const hands: Card[][] = seen.counts.map(() => ownHand(seen));
  // A later skip rules out all that an earlier one did, so this order leaves no seat short.
  const others = [...seen.counts.keys()]
    .filter((seat) => seat !== seen.seat)
    .map((seat) => ({ seat, lacks: ruledOut(seat, seen) }))
    .sort((a, b) => b.lacks.length - a.lacks.length);

  for (const { seat, lacks } of others) {
    const possible = [...undealt].filter((card) => !lacks.includes(card));
    const dealt = random.shuffle(possible).slice(0, seen.counts[seat]);
    dealt.forEach((card) => undealt.delete(card));
    hands[seat] = DECK.filter((card) => dealt.includes(card));
  }
  return hands;
}

function guess(seen: View, random: Random): State {
  const { first, history, house, match } = seen;
  const owed = seen.counts.map((_, seat) => heldBack(seat, seen));
  const explainsPasses = (hand: Card[], seat: number) =>
    !owed[seat]?.length || owed[seat].some((card) => hand.includes(card));

  let hands = dealHidden(seen, random);
  while (!hands.every(explainsPasses)) hands = dealHidden(seen, random);

  const state = { first, hands, history, house };
  if (!match) return state;
  const { firstSeat, left } = match;
  return { ...state, match: { seed: random.below(2 ** 32), firstSeat, left } };
}

export const playout: Playout<MickeyMantle, State> = {
  guess,
  habit: (view) => chooseMove(view, 'normal', 0),
  outcome(state, { seat }) {
    const winner = winnerOf(state);
    if (winner === null) return null;
    if (!state.match) return { chance: Number(winner === seat) };
    return { chance: matchChance(totalsOf(state), seat ?? 0, dealsToFinish(state)) };
  },
};
