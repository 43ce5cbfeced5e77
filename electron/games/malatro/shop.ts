import { blindsOf, payoutFor } from './blinds.ts';
import { editionOf, type InEdition } from './editions/index.ts';
import { growJokers } from './joker-row.ts';
import { describeJoker, sellValueOf } from './jokers.ts';
import { arePlaces } from './places.ts';
import { accept, andThen, refuse, refuseInPhase } from './state.ts';
import type { Outcome, State } from './state.ts';
import { afterBuying, offersOf, stock } from './wares.ts';

export function rerollCost(game: InEdition, rerolls: number): number {
  return editionOf(game).shop.firstReroll + rerolls;
}

/** Pays for the blind just beaten and clears the table. */
export function openShop(state: State): Outcome {
  const { blind } = blindsOf(state);
  const { plays, discards } = editionOf(state).allowances.run;
  const payout = payoutFor(state, blind);
  const paid = accept(
    { ...state, payout, money: state.money + payout.total, roundsWon: state.roundsWon + 1 },
    { type: 'blind-beaten', blind, total: state.total, payout },
  );
  const grown = andThen(paid, (next) => growJokers(next, { type: 'round' }));
  return andThen(grown, (next) =>
    accept({
      ...next,
      phase: 'shop',
      shop: stock(next, 0),
      bossId: null,
      playsLeft: plays,
      discardsLeft: discards,
      played: [],
      hand: [],
      pile: [],
      spent: [],
    }),
  );
}

export function buy(state: State, place: number, places: readonly number[]): Outcome {
  const { shop, money } = state;
  if (!shop) return refuseInPhase(state);
  const offer = offersOf(state)[place];
  if (!offer || offer.sold) return refuse({ code: 'invalid-offer' });

  const { id, name, text, art, price, obstacle } = offer;
  if (obstacle === 'slots') {
    return refuse({ code: 'too-many-jokers', limit: editionOf(state).allowances.run.jokerSlots });
  }
  if (obstacle === 'money') return refuse({ code: 'not-enough-money', price, money });

  const { cards, picks } = offer.kind === 'change' ? offer : { cards: [], picks: 0 };
  const isRightNumber = places.length <= picks && (picks === 0 || places.length > 0);
  if (!isRightNumber || !arePlaces(places, cards.length)) {
    return refuse({ code: 'invalid-pick', picks });
  }
  const picked = cards.filter((_, index) => places.includes(index));
  return accept(
    { ...afterBuying(state, offer, picked), shop: { ...shop, sold: [...shop.sold, place] } },
    { type: 'bought', item: { id, name, text, art }, price, cards: picked },
  );
}

export function sell(state: State, slot: number): Outcome {
  const joker = state.jokers[slot];
  if (!joker) return refuse({ code: 'invalid-joker-index' });
  if (!state.shop) return refuseInPhase(state);
  const price = sellValueOf(state, joker.id);
  const jokers = state.jokers.filter((owned) => owned !== joker);
  return accept(
    { ...state, jokers, money: state.money + price },
    { type: 'sold', joker: describeJoker(state, joker), price },
  );
}

export function reroll(state: State): Outcome {
  const { shop, money } = state;
  if (!shop) return refuseInPhase(state);
  const price = rerollCost(state, shop.rerolls);
  if (price > money) return refuse({ code: 'not-enough-money', price, money });
  return accept(
    { ...state, money: money - price, shop: stock(state, shop.rerolls + 1) },
    { type: 'rerolled', price },
  );
}
