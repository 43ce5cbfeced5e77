import type { Description, Enhancement } from '../../../../shared/games/malatro/pieces.ts';
import { phrase } from '../../../../shared/words/messages.ts';
import type { Gain } from '../scoring/gains.ts';
import { gainText } from './texts.ts';

type Power = Pick<Treatment, 'text' | 'counting' | 'held'>;

/** What an enhancement does to its card. */
export interface Treatment extends Description<Enhancement> {
  counting?: Gain;
  held?: Gain;
}

export function treatment(id: Enhancement, art: Treatment['art'], power: Power): Treatment {
  return { id, name: phrase(`enhancement.${id}`), art, ...power };
}

export const counting = (gain: Gain): Power => ({
  text: phrase('power.when-counting', { gain: gainText(gain) }),
  counting: gain,
});

export const held = (gain: Gain): Power => ({
  text: phrase('power.when-held', { gain: gainText(gain) }),
  held: gain,
});
