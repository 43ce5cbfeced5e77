import type { Offer } from '../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../shared/games/malatro/types.ts';
import { blindOf } from './blinds.ts';
import { described } from './described.ts';
import { editionOf } from './editions/index.ts';
import { extra, isBound } from './in-force.ts';
import { growJokers } from './joker-row.ts';
import { describeJoker, sellValueOf } from './jokers.ts';
import { afterBuying, offersOf, refusalOf } from './offers.ts';
import { openPack } from './packs.ts';
import { arePicks } from './places.ts';
import {
  accept,
  andThen,
  isCampaign,
  refuse,
  refuseInPhase,
  type Outcome,
  type State,
} from './state.ts';
import { stock } from './wares.ts';

export function rerollCost(position: Position, rerolls: number): number {
  return (
    Math.max(1, editionOf(position).shop.firstReroll - extra(position, 'rerollDiscount')) + rerolls
  );
}

/** Whether things can be sold. In a pack it makes room for what is picked. */
export const isTrading = ({ phase }: State): boolean => phase === 'shop' || phase === 'pack';

function unwrap(state: State, offer: Offer): Outcome {
  if (offer.kind === 'pack') return openPack(state, offer.id);
  if (offer.kind === 'level') return growJokers(state, { type: 'level' });
  if (offer.kind !== 'permit' || !isCampaign(state)) return accept(state);
  return accept({ ...state, campaign: { ...state.campaign, permitSoldIn: blindOf(state).ante } });
}

export function buy(state: State, place: number, places: readonly number[]): Outcome {
  const { shop, phase } = state;
  if (!shop || phase !== 'shop') return refuseInPhase(state);
  const offer = offersOf(state)[place];
  if (!offer || offer.sold) return refuse({ code: 'invalid-offer' });
  const refusal = refusalOf(state, offer);
  if (refusal) return refuse(refusal);

  const { cards, picks } = offer.kind === 'change' ? offer : { cards: [], picks: 0 };
  if (!arePicks(places, cards.length, picks)) return refuse({ code: 'invalid-pick', picks });

  const picked = cards.filter((_, index) => places.includes(index));
  const bought = accept(
    { ...afterBuying(state, offer, picked), shop: { ...shop, sold: [...shop.sold, place] } },
    { type: 'bought', item: described<string>(offer), price: offer.price, cards: picked },
  );
  return andThen(bought, (next) => unwrap(next, offer));
}

export function sell(state: State, slot: number): Outcome {
  const joker = state.jokers[slot];
  if (!joker) return refuse({ code: 'invalid-joker-index' });
  if (!isTrading(state)) return refuseInPhase(state);
  if (isBound(state, joker.id))
    return refuse({ code: 'bound-joker', name: describeJoker(state, joker).name });
  const price = sellValueOf(state, joker);
  const jokers = state.jokers.filter((owned) => owned !== joker);
  const sold = accept(
    { ...state, jokers, money: state.money + price },
    { type: 'sold', joker: describeJoker(state, joker), price },
  );
  return andThen(sold, (next) => growJokers(next, { type: 'sale' }));
}

export function reroll(state: State): Outcome {
  const { shop, money, phase } = state;
  if (!shop || phase !== 'shop') return refuseInPhase(state);
  const price = rerollCost(state, shop.rerolls);
  if (price > money) return refuse({ code: 'not-enough-money', price, money });
  const rerolled = accept(
    { ...state, money: money - price, shop: stock(state, shop.rerolls + 1) },
    { type: 'rerolled', price },
  );
  return andThen(rerolled, (next) => growJokers(next, { type: 'reroll' }));
}
