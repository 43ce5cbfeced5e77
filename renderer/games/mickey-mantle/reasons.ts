import { cardLabel, type Card } from '../../../shared/cards.ts';
import type { Reason } from '../../../shared/games/mickey-mantle/types.ts';

/** A seven can block the twelve other cards of its suit. */
const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

const cardCount = (count: number) => `${NUMBERS[count] ?? count} ${count === 1 ? 'card' : 'cards'}`;

function gain(leadsTo: Card | null, opens: readonly Card[]): string {
  if (leadsTo) return `Opens the way to your ${cardLabel(leadsTo)}`;
  if (opens.length === 0) return 'Opens nothing for the others';
  return `Gives the others only the ${opens.map(cardLabel).join(' and the ')} for now`;
}

/** Why the coach likes a move, in a sentence. */
export function explain(reason: Reason): string {
  if (reason.code === 'only-move') {
    return reason.move === 'skip'
      ? 'You have no card to play'
      : `The ${cardLabel(reason.move)} is the only card you can play`;
  }
  const { leadsTo, opens, keeps } = reason;
  const kept = keeps
    ? ` and keeps the ${cardLabel(keeps.card)} blocking ${cardCount(keeps.blocks)}`
    : '';
  return gain(leadsTo, opens) + kept;
}
