import { isCard, RANKS, rankOf, suitOf, type Card } from '../../../../shared/cards.ts';
import type { View } from '../../../../shared/games/mickey-mantle/types.ts';
import { randomFor } from '../../random.ts';
import { blockedBy, openedBy, freedBy } from './facts.ts';

interface Style {
  /** While any card that fits is like this, it considers no other. */
  likes(card: Card, seen: View): boolean;
  /** In how many turns of 100 it then picks without thought. */
  slips: number;
}

/** A card that holds up this many in other hands is worth keeping back. */
const A_GOOD_CARD = 4;

const stepsAboveSeven = (card: Card) => RANKS.indexOf(rankOf(card)) - RANKS.indexOf('7');

function followsSuit(card: Card, { history }: View): boolean {
  const last = history.findLast(isCard);
  return last !== undefined && suitOf(last) === suitOf(card);
}

const STYLES: Partial<Record<string, Style>> = {
  'sevens-first': { likes: (card) => rankOf(card) === '7', slips: 100 },
  'follows-suit': { likes: followsSuit, slips: 40 },
  'lowest-first': { likes: (card) => stepsAboveSeven(card) < 0, slips: 0 },
  'holds-back': { likes: (card, seen) => blockedBy(card, seen) < A_GOOD_CARD, slips: 0 },
  'runs-ahead': { likes: (card, seen) => freedBy(card, seen).length > 0, slips: 0 },
  blocks: { likes: (card, seen) => openedBy(card, seen).length === 0, slips: 0 },
  'sevens-last': { likes: (card) => rankOf(card) !== '7', slips: 0 },
};

/** The turn that a character takes, of those that its level has `ranked`. Null without such a style. */
export function styledTurn(seen: View, style: string, ranked: readonly string[], seed: number) {
  const habit = STYLES[style];
  if (!habit) return null;
  if (!isCard(ranked[0])) return ranked[0];

  const cards = ranked.filter(isCard);
  const liked = cards.filter((card) => habit.likes(card, seen));
  const considered = liked.length > 0 ? liked : cards;
  const random = randomFor(seed, 'slip');
  return random.below(100) < habit.slips ? random.pick(considered) : considered[0];
}
