import type { Blind, Face, Payout, Step } from '../../../../shared/games/malatro/pieces.ts';
import type { Event, Scored } from '../../../../shared/games/malatro/types.ts';
import { say, t } from '../../../../shared/words/index.ts';
import { dollars, product, workedOut } from './figures.ts';
import { cardList, faceList, gainsOf, payoutLabel } from './names.ts';

type Change = Extract<Event, { type: 'changed' }>;

/** What a step gave, after the name of the joker or boss that gave it. */
export function gainText(step: Step): string {
  if (step.note === 'silenced' && step.name)
    return t('malatro.step.silenced-by', { cause: step.name });
  const gains = gainsOf(step).map(({ text }) => text);
  return [...(step.name ? [say(step.name)] : []), ...gains].join(' ');
}

function openingText(step: Step): string {
  if (step.source === 'base') return t('malatro.step.base', { product: product(step) });
  const gain = gainText(step);
  if (!step.card) return gain;
  const card = cardList([step.card]);
  return step.source === 'card' ? `${card} ${gain}` : t('malatro.step.held', { card, gain });
}

/** One line for each card with all that it sets off, then one for each other joker. */
function breakdown(steps: readonly Step[]): string[] {
  const lines: string[][] = [];
  steps.forEach((step, index) => {
    const isSameCard = step.card !== null && step.card.id === steps[index - 1]?.card?.id;
    if (isSameCard) lines.at(-1)?.push(gainText(step));
    else lines.push([openingText(step)]);
  });
  return lines.map((parts) => parts.join(', '));
}

function scoredText(scored: Scored): string {
  const { combination, level, cards, counting, steps, score, total, target } = scored;
  const idle = cards.filter(({ id }) => !counting.includes(id));
  return [
    t('malatro.event.scored', { combination: t(`combination.${combination}`), level, score }),
    ...breakdown(steps),
    ...(idle.length > 0 ? [t('malatro.event.not-counted', { cards: cardList(idle) })] : []),
    workedOut(scored),
    t('malatro.event.total', { total, target }),
  ].join('\n');
}

function dealtText(target: number, blind: Blind | null): string {
  if (!blind) return t('malatro.event.round', { target });
  const line = t('malatro.event.blind', { ante: blind.ante, blind: blind.name, target });
  return blind.boss ? `${line}\n${say(blind.boss.text)}` : line;
}

function beatenText({ name }: Blind, { lines, total }: Payout): string {
  if (lines.length === 0) return t('malatro.event.last-beaten', { blind: name });
  const details = lines.map((line) => `${payoutLabel(line)} ${dollars(line.amount)}`);
  return [t('malatro.event.blind-beaten', { blind: name, total: dollars(total) }), ...details].join(
    '\n',
  );
}

function withCards(line: string, cards: readonly Face[]): string {
  if (cards.length === 0) return line;
  return `${line}\n${t('malatro.event.used-on', { cards: faceList(cards) })}`;
}

function deckChanges({ added, removed }: Change): string[] {
  const [gained, lost] = [faceList(added), faceList(removed)];
  if (gained && lost) {
    return [
      t('malatro.event.deck-changes', { count: removed.length, removed: lost, added: gained }),
    ];
  }
  if (gained) return [t('malatro.event.deck-gains', { cards: gained })];
  return lost ? [t('malatro.event.deck-loses', { cards: lost })] : [];
}

/** All that a charm, a reward or a joker did, a line for each thing. */
const changeLines = (change: Change) => [...change.changes.map(say), ...deckChanges(change)];

export function eventText(event: Event): string {
  switch (event.type) {
    case 'joker-added':
    case 'joker-removed':
    case 'joker-changed':
    case 'joker-spent':
      return t(`malatro.event.${event.type}`, { joker: event.joker.name, text: event.joker.text });
    case 'joker-moved':
      return t('malatro.event.joker-moved', { joker: event.joker.name, place: event.to + 1 });
    case 'dealt':
      return dealtText(event.target, event.blind);
    case 'drew':
    case 'discarded':
      return t(`malatro.event.${event.type}`, { cards: cardList(event.cards) });
    case 'scored':
      return scoredText(event);
    case 'blind-beaten':
      return beatenText(event.blind, event.payout);
    case 'bought': {
      const line = t('malatro.event.bought', {
        item: event.item.name,
        price: dollars(event.price),
      });
      return withCards(line, event.cards);
    }
    case 'sold':
      return t('malatro.event.sold', { joker: event.joker.name, price: dollars(event.price) });
    case 'rerolled':
      return t('malatro.event.rerolled', { price: dollars(event.price) });
    case 'skipped': {
      const { blind, reward } = event;
      const line = t('malatro.event.skipped', { blind: blind.name, reward: reward.name });
      return `${line}\n${say(reward.text)}`;
    }
    case 'collected':
      return t('malatro.event.collected', { total: dollars(event.total) });
    case 'opened':
      return t('malatro.event.opened', { pack: event.pack.name });
    case 'picked':
      if (!event.item) return t('malatro.event.passed');
      return t('malatro.event.picked', { item: faceList(event.cards) || event.item.name });
    case 'used':
      return withCards(t('malatro.event.used', { item: event.item.name }), event.cards);
    case 'changed':
      return [say(event.source), ...changeLines(event)].join('\n');
    case 'endless':
      return t('malatro.event.endless');
    case 'won':
      return t('malatro.event.won', event);
    case 'lost':
      return t('malatro.event.lost', { short: event.target - event.total, target: event.target });
  }
}

/** Something that happened out of sight, to be posted on the table. */
export interface Bulletin {
  title: string;
  lines: string[];
}

export function bulletinsOf(events: readonly Event[]): Bulletin[] {
  return events
    .filter(({ type }) => ['changed', 'picked', 'joker-spent'].includes(type))
    .map((event) => {
      const [title = '', ...lines] = eventText(event).split('\n');
      return { title, lines };
    });
}
