import { cardOf, isCard, RANKS, rankOf, suitOf, type Card } from '../../../shared/cards.ts';
import type { MickeyMantle, View } from '../../../shared/games/mickey-mantle/types.ts';
import type { Idea } from '../../../shared/contract.ts';
import type { Puzzler } from '../../learn/puzzles/finder/puzzler.ts';
import { SEVEN } from '../../../electron/games/mickey-mantle/bots/masks.ts';
import { contrast } from '../../../electron/games/mickey-mantle/bots/reason.ts';
import { movesIn, ownHand } from '../../../electron/games/mickey-mantle/view.ts';

const FEW_CARDS = 3;

/** The cards that can only go down after this one, nearest first. An ace has two ways in. */
function cardsBehind(card: Card): Card[] {
  const place = RANKS.indexOf(rankOf(card));
  const lower = place <= SEVEN ? RANKS.slice(0, place).toReversed() : [];
  const higher = place >= SEVEN ? RANKS.slice(place + 1) : [];
  const ranks = rankOf(card) === 'A' ? [] : [...lower, ...higher];
  return ranks.filter((rank) => rank !== 'A').map((rank) => cardOf(rank, suitOf(card)));
}

function ideaOf(view: View, best: string, rival: string): Idea | null {
  if (!isCard(best) || !isCard(rival)) return null;
  const hand = ownHand(view);
  const leadsHome = (card: Card) => cardsBehind(card).some((one) => hand.includes(one));
  const isSomeoneClose = view.counts.some((count, seat) => seat !== view.seat && count < FEW_CARDS);
  if (hand.length <= FEW_CARDS + 1 && isSomeoneClose) return 'endgame';

  // The idea is shown beside the coach's reason, so it follows from the same fact.
  const fact = contrast(view, best, rival, true);
  if (fact.code === 'leads') {
    if (rankOf(best) === '7') return 'opening-a-suit';
    return fact.rivalGoal ? 'which-way-first' : 'own-way';
  }
  if (leadsHome(rival)) return leadsHome(best) ? null : 'waiting-move';
  return fact.code === 'blocks' || fact.code === 'opens-nothing' ? 'blocking' : null;
}

export const puzzler: Puzzler<MickeyMantle> = {
  tables: [{ computers: 3 }, { computers: 2 }],
  // Between two cards, a guess would be right half the time.
  promise: (view) => Number(movesIn(view).length > 2),
  ideaOf,
};
