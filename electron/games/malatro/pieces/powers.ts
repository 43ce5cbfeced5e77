// Each of these makes a joker's text and its hook from the same numbers.
import { SUITS, type Suit } from '../../../../shared/cards.ts';
import type { Combination, Bonus } from '../../../../shared/games/malatro/pieces.ts';
import { phrase, type Phrase } from '../../../../shared/words/messages.ts';
import { chipsOf } from '../faces.ts';
import { includes } from '../scoring/combinations.ts';
import { scaled, type Gain, type Play } from '../scoring/gains.ts';
import { ofSuit, type CardKind } from './card-kinds.ts';
import type { Powers } from './joker.ts';
import type { Rule } from './rule.ts';
import { extrasText, gainText, sentences, type RoundExtras } from './texts.ts';

type Holds = (play: Play) => boolean;
type HowMany = (play: Play) => number;

/** The messages whose only parameter is the gain. */
type Condition = `power.if-${'first' | 'last' | 'repeated' | 'boss' | 'no-discards'}`;
type Measure =
  `power.each-${'joker' | 'discard' | 'enhanced' | 'level' | 'charm' | 'permit' | 'finish' | 'cost' | 'slot' | 'missing' | 'study' | 'spare' | 'suited' | 'growth' | 'catch' | 'mastered'}`;

function onPlayIf(text: Phrase, holds: Holds, gain: Gain): Powers {
  return { text: () => text, onPlay: (play) => (holds(play) ? gain : null) };
}

function onPlayTimes(text: Phrase, howMany: HowMany, bonus: Bonus): Powers {
  return {
    text: () => text,
    onPlay: (play) => (howMany(play) > 0 ? scaled(bonus, howMany(play)) : null),
  };
}

/** Of a bonus that is given many times over. */
const stepText = (bonus: Bonus) =>
  bonus.times ? phrase('gain.times-more', { amount: bonus.times - 1 }) : gainText(bonus);

export const always = (gain: Gain) => onPlayIf(gainText(gain), () => true, gain);

export function when(condition: Condition, holds: Holds, gain: Gain): Powers {
  return onPlayIf(phrase(condition, { gain: gainText(gain) }), holds, gain);
}

export function upTo(size: number, gain: Gain): Powers {
  const text = phrase('power.if-at-most', { gain: gainText(gain), size });
  return onPlayIf(text, (play) => play.size <= size, gain);
}

export function ifIncludes(part: Combination, gain: Gain): Powers {
  const combination = phrase(`a-combination.${part}`);
  const text = phrase('power.if-includes', { gain: gainText(gain), combination });
  return onPlayIf(text, (play) => includes(play.combination, part), gain);
}

export function forEvery(measure: Measure, howMany: HowMany, bonus: Bonus): Powers {
  return onPlayTimes(phrase(measure, { gain: stepText(bonus) }), howMany, bonus);
}

/** The same, for a measure that does not depend on what is played. */
export function forHolding(measure: Measure, howMany: HowMany, bonus: Bonus): Powers {
  return { ...forEvery(measure, howMany, bonus), value: (play) => scaled(bonus, howMany(play)) };
}

export function ifPoor(sum: number, gain: Gain): Powers {
  const text = phrase('power.if-poor', { gain: gainText(gain), sum });
  return onPlayIf(text, (play) => play.money <= sum, gain);
}

export function forSavings(sum: number, bonus: Bonus): Powers {
  const text = phrase('power.each-sum', { gain: stepText(bonus), sum });
  const howMany = (play: Play) => Math.floor(play.money / sum);
  return { ...onPlayTimes(text, howMany, bonus), value: (play) => scaled(bonus, howMany(play)) };
}

export const eachCounting = ({ noun, has }: CardKind, gain: Gain): Powers => ({
  text: () => phrase('power.each-counting', { gain: gainText(gain), kind: noun }),
  onCard: (face) => (has(face) ? gain : null),
});

export const eachHeld = ({ noun, has }: CardKind, gain: Gain): Powers => ({
  text: () => phrase('power.each-held', { gain: gainText(gain), kind: noun }),
  onHeld: (face) => (has(face) ? gain : null),
});

export const again = ({ noun, has }: CardKind): Powers => ({
  text: () => phrase('power.again', { kind: noun }),
  repeats: has,
});

export const pays = (money: number): Powers => ({
  text: () => phrase('power.pays', { gain: gainText({ money }) }),
  income: () => money,
});

export const paysForDiscards = (money: number): Powers => ({
  text: () => phrase('power.pays-for-discards', { gain: gainText({ money }) }),
  income: ({ discardsLeft }) => money * discardsLeft,
});

export const gives = (extras: RoundExtras): Powers => ({
  text: () => phrase('power.extras', { extras: extrasText(extras) }),
  extras,
});

export const flushOf = (size: number): Powers => ({
  text: () => phrase('power.short-flush', { size }),
  bends: { flushSize: size },
});

export const straightSkipping = (ranks: number): Powers => ({
  text: () => phrase('power.skipping-straight', { ranks }),
  bends: { straightStep: ranks + 1 },
});

export const copy = (copies: 1 | -1): Powers => ({
  text: () => phrase('power.copies', { right: copies > 0 }),
  copies,
});

export const brings = (rule: Rule): Powers => ({ text: () => rule.text, rule });

export const kickers: Powers = { text: () => phrase('power.kickers'), bends: { kickers: true } };

/** Two powers as one. They must not have the same hook. */
export const both = (first: Powers, second: Powers): Powers => ({
  ...first,
  ...second,
  text: (count) => sentences(first.text(count), second.text(count)),
});

/** Powers with a drawback. */
export const but = (powers: Powers, rule: Rule): Powers => ({
  ...powers,
  text: (count) => phrase('power.catch', { gift: powers.text(count), cost: rule.text }),
  rule,
});

/** In the first edition the strongest combination is played, even where a weaker would score more. */
export const withWarning = (powers: Powers): Powers => ({
  ...powers,
  text: (count) => phrase('power.strongest-wins', { power: powers.text(count) }),
});

export const colourFlush: Powers = {
  text: () => phrase('power.colour-flush'),
  bends: {
    flushSuits: [
      ['C', 'S'],
      ['D', 'H'],
    ],
  },
};

export const countsAs = (made: Combination, also: Combination): Powers => ({
  text: () =>
    phrase('power.counts-as', {
      made: phrase(`combination.${made}`),
      also: phrase(`combination.${also}`),
    }),
  bends: { promotions: [[made, also]] },
});

export const joinsAnyFlush = (suit: Suit): Powers => ({
  text: () => phrase('power.any-flush', { kinds: ofSuit(suit).plural }),
  bends: { flushSuits: SUITS.filter((other) => other !== suit).map((other) => [other, suit]) },
});

export const heldChips = (factor: number): Powers => ({
  text: () => phrase('power.held-chips', { factor }),
  onHeld: (face) => ({ chips: factor * chipsOf(face) }),
});

export function forEachInDeck({ noun, has }: CardKind, bonus: Bonus): Powers {
  const text = phrase('power.each-in-deck', { gain: stepText(bonus), kind: noun });
  const howMany = (play: Play) => play.deck.filter(has).length;
  return { ...onPlayTimes(text, howMany, bonus), value: (play) => scaled(bonus, howMany(play)) };
}

export const savesDiscards = (most: number): Powers => ({
  text: (count) => phrase('power.saves-discards', { most, count }),
  growth: (happening, count) =>
    happening.type === 'round' ? Math.min(most, happening.discardsLeft) - count : 0,
  extrasAt: (count) => ({ discards: Math.round(count) }),
});
