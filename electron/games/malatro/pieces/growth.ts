import type { Combination, Effect } from '../../../../shared/games/malatro/pieces.ts';
import { phrase, type Phrase } from '../../../../shared/words/messages.ts';
import { includes } from '../scoring/combinations.ts';
import { scaled } from '../scoring/effects.ts';
import type { Happening, Powers } from './joker.ts';
import { gainText } from './texts.ts';

interface Occasion {
  noun: Phrase;
  is(happening: Happening): boolean;
}

export const PLAY: Occasion = { noun: phrase('occasion.play'), is: ({ type }) => type === 'play' };
export const DISCARD: Occasion = {
  noun: phrase('occasion.discard'),
  is: ({ type }) => type === 'discard',
};
export const ROUND: Occasion = {
  noun: phrase('occasion.round'),
  is: ({ type }) => type === 'round',
};

export const playWith = (part: Combination): Occasion => ({
  noun: phrase('occasion.play-with', {
    combination: phrase(`a-combination.${part}`),
  }),
  is: (happening) => happening.type === 'play' && includes(happening.combination, part),
});

function changes(step: Effect, occasion: Occasion, change: 1 | -1): Powers {
  const size = step.times ? step.times - 1 : (step.chips ?? step.mult ?? 0);
  const trend = { grows: change > 0, size, occasion: occasion.noun };
  return {
    text: (count) => phrase('power.changes', { gain: gainText(scaled(step, count)), ...trend }),
    onPlay: (_play, count) => (count > 0 ? scaled(step, count) : null),
    growth: (happening) => (occasion.is(happening) ? change : 0),
  };
}

export const grows = (step: Effect, occasion: Occasion) => changes(step, occasion, 1);

export const fades = (startingCount: number, step: Effect, occasion: Occasion): Powers => ({
  ...changes(step, occasion, -1),
  startingCount,
});
