import type { SetId } from '../../../../shared/games/malatro/info.ts';
import type { Description, ItemId } from '../../../../shared/games/malatro/pieces.ts';
import { phrase } from '../../../../shared/words/messages.ts';
import type { Alteration } from './deck-change.ts';
import type { Effect } from './effect.ts';
import type { Rule } from './rule.ts';

/** It either changes chosen cards or does an effect. */
export interface Charm extends Description<ItemId> {
  price: number;
  picks: number;
  change?: Alteration['change'];
  does?: Effect['does'];
  isForRounds?: boolean;
  /** What a strong charm costs for the rest of the Run. */
  cost?: Rule;
  /** It is offered only while this set is in play. */
  set?: SetId;
}

type Power = Alteration | (Effect & Pick<Charm, 'isForRounds'>);

export function charm(id: ItemId, price: number, art: Charm['art'], power: Power): Charm {
  return { id, name: phrase(`item.${id}`), price, art, picks: 0, ...power };
}

export const inRound = (effect: Effect): Power => ({ ...effect, isForRounds: true });

const STRONG_PRICE = 5;

export function strong(id: ItemId, art: Charm['art'], power: Power, cost: Rule): Charm {
  const text = phrase('power.lasting', { gift: power.text, cost: cost.text });
  return { ...charm(id, STRONG_PRICE, art, power), text, cost };
}
