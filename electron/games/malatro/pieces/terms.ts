// The pieces that are a rule with a name, and the packs.
import { DECK, type Card } from '../../../../shared/cards.ts';
import type { DeckId, Stake, ChallengeId, SetId } from '../../../../shared/games/malatro/info.ts';
import type {
  Description,
  FinishId,
  PackId,
  PermitId,
  RewardId,
  JokerId,
} from '../../../../shared/games/malatro/pieces.ts';
import { phrase } from '../../../../shared/words/messages.ts';
import type { Effect } from './effect.ts';
import type { Feat } from './feat.ts';
import type { Rule } from './rule.ts';
import { sentences } from './texts.ts';

type Art = Description['art'];

export interface Finish extends Description<FinishId>, Rule {
  /** What it adds to the joker's price. */
  surcharge: number;
  /** Whether the joker scores twice. */
  echoes?: boolean;
}

export function finish(
  id: FinishId,
  surcharge: number,
  art: Art,
  rule: Rule & Pick<Finish, 'echoes'>,
): Finish {
  return { id, name: phrase(`finish.${id}`), surcharge, art, ...rule };
}

export interface Permit extends Description<PermitId>, Rule {
  price: number;
}

export function permit(id: PermitId, price: number, art: Art, rule: Rule): Permit {
  return { id, name: phrase(`permit.${id}`), price, art, ...rule };
}

export interface Pack extends Description<PackId> {
  price: number;
  holds: 'joker' | 'charm' | 'level' | 'card';
  choices: number;
}

export function pack(
  id: PackId,
  price: number,
  art: Art,
  holds: Pack['holds'],
  choices: number,
): Pack {
  return {
    id,
    name: phrase(`pack.${id}`),
    text: phrase(`power.pack.${holds}`, { choices }),
    price,
    art,
    holds,
    choices,
  };
}

/** What skipping a blind brings: an effect, a pack, or a rule for the next round or shop. */
export interface Reward extends Description<RewardId>, Rule {
  does?: Effect['does'];
  opens?: PackId;
  lastsFor?: 'round' | 'shop';
}

type Boon = Omit<Reward, 'id' | 'name' | 'art'>;

export function reward(id: RewardId, art: Art, boon: Boon): Reward {
  return { id, name: phrase(`reward.${id}`), art, ...boon };
}

export const opens = ({ id, text }: Pack): Boon => ({ text, opens: id });

export const forNext = (lastsFor: 'round' | 'shop', rule: Rule): Boon => ({
  ...rule,
  text: phrase(`power.next-${lastsFor}`, { rule: rule.text }),
  lastsFor,
});

export interface Deck extends Description<DeckId>, Rule {
  cards: readonly Card[];
  /** What unlocks it. */
  feat: Feat | null;
}

export function deck(id: DeckId, art: Art, feat: Feat | null, rule: Rule): Deck {
  return { id, name: phrase(`deck.${id}`), art, feat, cards: DECK, ...rule };
}

export function madeOf(cards: readonly Card[], text: Rule['text'], rest: Deck): Deck {
  return { ...rest, cards, text: sentences(text, rest.text) };
}

export function stake(number: Stake, art: Art, rule: Rule): Description & Rule {
  return { id: String(number), name: phrase(`stake.${number}`), art, ...rule };
}

/** Jokers that are unlocked together. */
export interface JokerSet extends Description<SetId> {
  feat: Feat;
}

/** A Run that starts with some jokers, which cannot be sold, and has a rule of its own. */
export interface Challenge extends Description<ChallengeId>, Rule {
  deck: DeckId;
  jokers: readonly JokerId[];
}

export function challenge(
  id: ChallengeId,
  art: Art,
  deck: DeckId,
  jokers: readonly JokerId[],
  rule: Rule,
): Challenge {
  const items = jokers.map((joker) => phrase(`joker.${joker}`));
  const start = { deck: phrase(`deck.${deck}`), jokers: { items, joiner: 'and' } } as const;
  return {
    ...rule,
    id,
    name: phrase(`challenge.${id}`),
    text: phrase('power.challenge', { ...start, rule: rule.text }),
    art,
    deck,
    jokers,
    binds: (joker) => jokers.includes(joker.id),
  };
}
