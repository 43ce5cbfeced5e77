import { COMBINATION_NAMES } from '../../../../shared/games/malatro/pieces.ts';
import type { Blind, Payout, Step } from '../../../../shared/games/malatro/pieces.ts';
import type { Event, Scored } from '../../../../shared/games/malatro/types.ts';
import { figure } from '../../../words/common.ts';
import { cardList, dollars, faceList, gainsOf, product } from './names.ts';

const gainText = (step: Step) =>
  gainsOf(step)
    .map(({ text }) => text)
    .join(' ');

/** One line for each card with all that it sets off, then one for each other joker. */
function breakdown(steps: readonly Step[]): string[] {
  const lines: string[][] = [];
  steps.forEach((step, index) => {
    const { source, name, card } = step;
    const gain = source === 'base' ? product(step) : gainText(step);
    const isSameCard = card !== null && card.id === steps[index - 1]?.card?.id;
    const part = source === 'joker' && card ? `${name} ${gain}` : gain;

    if (isSameCard) lines.at(-1)?.push(part);
    else if (!card) lines.push([`${source === 'base' ? 'Base' : name} ${part}`]);
    else lines.push([`${cardList([card])} ${source === 'card' ? '' : 'in hand: '}${part}`]);
  });
  return lines.map((parts) => parts.join(', '));
}

function scoredText(scored: Scored): string {
  const { combination, level, cards, counting, steps, score, total, target } = scored;
  const idle = cards.filter(({ id }) => !counting.includes(id));
  return [
    `${COMBINATION_NAMES[combination]}${level > 1 ? ` level ${level}` : ''} scores ${figure(score)}`,
    ...breakdown(steps),
    ...(idle.length > 0 ? [`Not counted: ${cardList(idle)}`] : []),
    `${product(scored)} = ${figure(score)}`,
    `Total ${figure(total)} of ${figure(target)}`,
  ].join('\n');
}

function dealtText(target: number, blind: Blind | null): string {
  if (!blind) return `The round begins: reach ${figure(target)}`;
  const line = `Ante ${blind.ante}, ${blind.name}: reach ${figure(target)}`;
  return blind.boss ? `${line}\n${blind.boss.text}` : line;
}

function beatenText({ name }: Blind, { lines, total }: Payout): string {
  const details = lines.map(({ label, amount }) => `${label} ${dollars(amount)}`);
  return [`${name} is beaten, and pays ${dollars(total)}`, ...details].join('\n');
}

export function eventText(event: Event): string {
  switch (event.type) {
    case 'joker-added':
      return `You take ${event.joker.name}`;
    case 'joker-removed':
      return `You put back ${event.joker.name}`;
    case 'joker-moved':
      return `${event.joker.name} moves to place ${event.to + 1}`;
    case 'joker-changed':
      return `${event.joker.name} changes\n${event.joker.text}`;
    case 'joker-spent':
      return `${event.joker.name} is used up`;
    case 'dealt':
      return dealtText(event.target, event.blind);
    case 'drew':
      return `You draw ${cardList(event.cards)}`;
    case 'discarded':
      return `You discard ${cardList(event.cards)}`;
    case 'scored':
      return scoredText(event);
    case 'blind-beaten':
      return beatenText(event.blind, event.payout);
    case 'bought': {
      const line = `You buy ${event.item.name} for ${dollars(event.price)}`;
      return event.cards.length > 0 ? `${line}\nUsed on ${faceList(event.cards)}` : line;
    }
    case 'sold':
      return `You sell ${event.joker.name} for ${dollars(event.price)}`;
    case 'rerolled':
      return `You reroll the shop for ${dollars(event.price)}`;
    case 'won':
      return `You win, with ${figure(event.total)} against a target of ${figure(event.target)}`;
    case 'lost':
      return `You lose, ${figure(event.target - event.total)} short of ${figure(event.target)}`;
  }
}
