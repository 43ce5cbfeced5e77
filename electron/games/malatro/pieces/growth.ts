import type { Combination, Bonus } from '../../../../shared/games/malatro/pieces.ts';
import { phrase, type Phrase } from '../../../../shared/words/messages.ts';
import { includes } from '../scoring/combinations.ts';
import { scaled } from '../scoring/gains.ts';
import type { Happening, Powers } from './joker.ts';
import { gainText } from './texts.ts';

interface Occasion {
  noun: Phrase;
  is(happening: Happening): boolean;
}

export const each = (type: Happening['type']): Occasion => ({
  noun: phrase(`occasion.${type}`),
  is: (happening) => happening.type === type,
});

export const playWith = (part: Combination): Occasion => ({
  noun: phrase('occasion.play-with', { combination: phrase(`a-combination.${part}`) }),
  is: (happening) => happening.type === 'play' && includes(happening.combination, part),
});

export const small = (type: 'play' | 'discard', size: number): Occasion => ({
  noun: phrase(`occasion.small-${type}`, { size }),
  is: (happening) => happening.type === type && happening.size <= size,
});

export const REPEAT: Occasion = {
  noun: phrase('occasion.repeat'),
  is: (happening) => happening.type === 'play' && happening.isRepeat,
};

export const BOSS: Occasion = {
  noun: phrase('occasion.boss'),
  is: (happening) => happening.type === 'round' && happening.isBoss,
};

/** A factor such as 1.1, less 1, is not quite 0.1. */
const sizeOf = ({ times, chips, mult }: Bonus) =>
  times ? Number((times - 1).toFixed(2)) : (chips ?? mult ?? 0);

function changes(step: Bonus, occasion: Occasion, change: 1 | -1): Powers {
  const trend = { grows: change > 0, size: sizeOf(step), occasion: occasion.noun };
  return {
    text: (count) => phrase('power.changes', { gain: gainText(scaled(step, count)), ...trend }),
    onPlay: (_play, count) => (count > 0 ? scaled(step, count) : null),
    value: (_play, count) => scaled(step, count),
    growth: (happening) => (occasion.is(happening) ? change : 0),
  };
}

export const grows = (step: Bonus, occasion: Occasion) => changes(step, occasion, 1);

export const fades = (startingCount: number, step: Bonus, occasion: Occasion): Powers => ({
  ...changes(step, occasion, -1),
  startingCount,
});

/** It grows, and starts again from nothing at `end`. */
export function growsUntil(step: Bonus, occasion: Occasion, end: Occasion): Powers {
  const growing = grows(step, occasion);
  return {
    ...growing,
    text: (count) => phrase('power.until', { growing: growing.text(count), occasion: end.noun }),
    growth: (happening, count) => (end.is(happening) ? -count : Number(occasion.is(happening))),
  };
}
