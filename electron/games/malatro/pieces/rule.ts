// Each of these makes a rule's text and its hooks from the same numbers.
import type {
  Face,
  Rarity,
  Combination,
  Family,
  JokerId,
} from '../../../../shared/games/malatro/pieces.ts';
import { phrase, type Phrase } from '../../../../shared/words/messages.ts';
import type { KeyAfter } from '../../../../shared/words/messages.ts';
import type { Shapes } from '../scoring/combinations.ts';
import { includes } from '../scoring/combinations.ts';
import type { Extras, Gain, Play } from '../scoring/gains.ts';
import type { CardKind } from './card-kinds.ts';
import type { Effect } from './effect.ts';
import { extrasText, gainText, sentences, type RoundExtras } from './texts.ts';

/** A rule that is simply on or off. Each is looked up where it applies. */
export type Privilege = KeyAfter<'privilege.'>;

/** What a rule can tell one joker from another by. */
interface Breed {
  id: JokerId;
  family: Family;
  rarity: Rarity;
}

/** A change to the game, whatever piece makes it. */
export interface Rule {
  text: Phrase;
  /** A silenced card helps to make a combination, but sets off nothing. */
  silences?(face: Face): boolean;
  /** Whether the round's nth card, from 1, is drawn face down. */
  hides?(nth: number): boolean;
  /** Comes after all the jokers. */
  onPlay?(play: Play): Gain | null;
  /** Happens when a blind is beaten. */
  afterRound?: Effect['does'];
  extras?: Extras;
  bends?: Partial<Shapes>;
  targetFactor?: number;
  /** The same for bosses alone. */
  bossFactor?: number;
  /** Only a boss switches jokers off. The slot -1 is the last. */
  disablesSlot?: number;
  disablesRarity?: Rarity;
  grants?: Privilege;
  /** Whether a joker cannot be sold. */
  binds?(joker: Breed): boolean;
  /** Whether shops and packs may offer a joker. */
  stocks?(joker: Breed): boolean;
}

/** Several rules as one. No two may have the same hook, apart from `extras`. */
export const allOf = (...rules: Rule[]): Rule =>
  rules.reduce((first, second) => ({
    ...first,
    ...second,
    text: sentences(first.text, second.text),
    extras: { ...first.extras, ...second.extras },
  }));

export const silences = ({ plural, has }: CardKind): Rule => ({
  text: phrase('power.silences', { kinds: plural }),
  silences: has,
});

export const takes = (extras: RoundExtras): Rule => ({ text: extrasText(extras), extras });

export const eachRound = (extras: RoundExtras): Rule => ({
  text: phrase('power.extras', { extras: extrasText(extras) }),
  extras,
});

export const term = (what: Exclude<keyof Extras, keyof RoundExtras>, change: number): Rule => ({
  text: phrase(`term.${what}`, { size: Math.abs(change), more: change > 0 }),
  extras: { [what]: change },
});

/** More than all the permits and decks together could give back. */
const ALL_INTEREST = 99;

export const paysNoInterest: Rule = {
  text: phrase('power.no-interest'),
  extras: { interest: -ALL_INTEREST },
};

export const onEveryPlay = (gain: Gain): Rule => ({
  text: phrase('power.every-play', { gain: gainText(gain) }),
  onPlay: () => gain,
});

export const wantsAtLeast = (size: number, gain: Gain): Rule => ({
  text: phrase('power.if-fewer', { gain: gainText(gain), size }),
  onPlay: (play) => (play.size < size ? gain : null),
});

export const wantsAtMost = (size: number, gain: Gain): Rule => ({
  text: phrase('power.if-more', { gain: gainText(gain), size }),
  onPlay: (play) => (play.size > size ? gain : null),
});

export const punishesRepeats = (gain: Gain): Rule => ({
  text: phrase('power.if-repeated', { gain: gainText(gain) }),
  onPlay: ({ isRepeat }) => (isRepeat ? gain : null),
});

export const punishesFirst = (gain: Gain): Rule => ({
  text: phrase('power.if-first', { gain: gainText(gain) }),
  onPlay: ({ isFirst }) => (isFirst ? gain : null),
});

export const punishesLevels = (level: number, gain: Gain): Rule => ({
  text: phrase('power.if-level', { gain: gainText(gain), level }),
  onPlay: (play) => (play.level >= level ? gain : null),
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

const changeBy = (percent: number) => ({ size: Math.abs(percent), more: percent > 0 });

export const targets = (percent: number): Rule => ({
  text: phrase('power.targets', changeBy(percent)),
  targetFactor: 1 + percent / 100,
});

export const bossTargets = (percent: number): Rule => ({
  text: phrase('power.boss-targets', changeBy(percent)),
  bossFactor: 1 + percent / 100,
});

export const afterEachBlind = ({ text, does }: Effect): Rule => ({
  text: phrase('power.after-blind', { effect: text }),
  afterRound: does,
});

export const afterEachBoss = ({ text, does }: Effect): Rule => ({
  text: phrase('power.after-boss', { effect: text }),
  afterRound: (position, dealer) => (position.bossId ? does(position, dealer) : null),
});

export const disablesFirst: Rule = { text: phrase('power.disables-first'), disablesSlot: 0 };

export const disablesLast: Rule = { text: phrase('power.disables-last'), disablesSlot: -1 };

export const disablesCommon: Rule = {
  text: phrase('power.disables-common'),
  disablesRarity: 'common',
};

export const grants = (privilege: Privilege): Rule => ({
  text: phrase(`privilege.${privilege}`),
  grants: privilege,
});

export const wants = (part: Combination, gain: Gain): Rule => ({
  text: phrase('power.unless-includes', {
    gain: gainText(gain),
    combination: phrase(`a-combination.${part}`),
  }),
  onPlay: (play) => (includes(play.combination, part) ? null : gain),
});

export const bindsAllButCommon: Rule = {
  text: phrase('power.binds'),
  binds: ({ rarity }) => rarity !== 'common',
};

const STOCKS = {
  common: ({ rarity }) => rarity === 'common',
  finer: ({ rarity }) => rarity !== 'common',
  growing: ({ family }) => family === 'growing',
  bargain: ({ family }) => family === 'bargain',
} satisfies Record<string, Rule['stocks']>;

export const stocks = (kind: keyof typeof STOCKS): Rule => ({
  text: phrase(`power.stocks.${kind}`),
  stocks: STOCKS[kind],
});
