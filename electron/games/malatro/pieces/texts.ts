import { phrase, type Phrase } from '../../../../shared/words/messages.ts';
import type { Extras, Gain } from '../scoring/gains.ts';

export type RoundExtras = Pick<Extras, 'plays' | 'discards' | 'handSize'>;

export const sentences = (first: Phrase, second: Phrase) =>
  phrase('power.sentences', { first, second });

const together = (parts: readonly Phrase[]) =>
  parts.reduce((first, second) => phrase('gain.both', { first, second }));

/** "+30 chips and ×2 multiplier" */
export function gainText(given: Gain): Phrase {
  const parts = (['chips', 'mult', 'times', 'money'] as const).flatMap((part) => {
    const amount = given[part];
    return amount === undefined ? [] : phrase(`gain.${part}`, { amount });
  });
  const [gain, odds] = [together(parts), given.odds];
  return odds ? phrase('gain.by-chance', { odds, gain }) : gain;
}

/** "1 more play", "2 fewer discards" */
export function extrasText(extras: RoundExtras): Phrase {
  const parts = (['plays', 'discards', 'handSize'] as const).flatMap((part) => {
    const change = extras[part];
    return change ? phrase(`extra.${part}`, { size: Math.abs(change), more: change > 0 }) : [];
  });
  return together(parts);
}
