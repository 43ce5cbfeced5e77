import type { BossId, Description, Face } from '../../../../shared/games/malatro/pieces.ts';
import { phrase, type Phrase } from '../../../../shared/words/messages.ts';
import type { Extras, Gain, Play } from '../scoring/effects.ts';
import type { CardKind } from './card-kinds.ts';
import { extrasText, gainText } from './texts.ts';

interface Rule {
  text: Phrase;
  /** A silenced card helps to make a combination, but sets off nothing. */
  silences?(face: Face): boolean;
  /** Whether the round's nth card, from 1, is drawn face down. */
  hides?(nth: number): boolean;
  /** Comes after all the jokers. */
  onPlay?(play: Play): Gain | null;
  extras?: Extras;
  targetFactor?: number;
  disablesSlot?: number;
}

export interface Boss extends Description<BossId>, Rule {
  /** The first ante in which it may appear. */
  fromAnte: number;
}

export function boss(id: BossId, fromAnte: number, art: Boss['art'], rule: Rule): Boss {
  return { id, name: phrase(`boss.${id}`), fromAnte, art, ...rule };
}

export const silences = ({ noun, has }: CardKind): Rule => ({
  text: phrase('power.silences', { kind: noun }),
  silences: has,
});

export const takes = (extras: Extras): Rule => ({ text: extrasText(extras), extras });

export const wantsAtLeast = (size: number, gain: Gain): Rule => ({
  text: phrase('power.if-fewer', { gain: gainText(gain), size }),
  onPlay: (play) => (play.size < size ? gain : null),
});

export const punishesRepeats = (gain: Gain): Rule => ({
  text: phrase('power.if-repeated', { gain: gainText(gain) }),
  onPlay: ({ isRepeat }) => (isRepeat ? gain : null),
});

export const hidesOneIn = (count: number): Rule => ({
  text: phrase('power.hides-one-in', { count }),
  hides: (nth) => nth % count === 0,
});

export const hidesFirst = (count: number): Rule => ({
  text: phrase('power.hides-first', { count }),
  hides: (nth) => nth <= count,
});

export const charges = (fee: number): Rule => ({
  text: phrase('power.charges', { fee }),
  onPlay: ({ money }) => (money > 0 ? { money: -Math.min(fee, money) } : null),
});

export const raisesTarget = (factor: number): Rule => ({
  text: phrase('power.raises-target', { factor }),
  targetFactor: factor,
});

export const disablesFirst: Rule = { text: phrase('power.disables-first'), disablesSlot: 0 };
