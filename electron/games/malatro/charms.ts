import type { CharmObstacle, Face, ItemId } from '../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../shared/games/malatro/types.ts';
import { changedBy, dealerFor, spareCardsIn } from './effects.ts';
import { described } from './described.ts';
import { usesOf } from './diary.ts';
import { charmOf } from './editions/index.ts';
import { growJokers } from './joker-row.ts';
import { sellValueAt } from './jokers.ts';
import type { Charm } from './pieces/charm.ts';
import { changedDeck, type Alteration } from './pieces/deck-change.ts';
import { arePicks } from './places.ts';
import { carryOn } from './round.ts';
import { isTrading } from './shop.ts';
import {
  accept,
  andThen,
  isCampaign,
  refuse,
  refuseInPhase,
  type CampaignState,
  type Outcome,
  type State,
} from './state.ts';

/** The cards that a charm can be used on, by place. Null is one that lies face down. */
export function withinReach({ phase, hand, shop }: State): (Face | null)[] {
  if (phase === 'round') return hand.map(({ face, faceDown }) => (faceDown ? null : face));
  return phase === 'shop' ? (shop?.cards ?? []) : [];
}

const removesCards = ({ change }: Charm, { deck }: Position) =>
  deck.every((face) => change?.(face).length === 0);

/** The most cards that it can be used on here. */
export function picksOf(state: State, charm: Charm): number {
  return removesCards(charm, state)
    ? Math.max(0, Math.min(charm.picks, spareCardsIn(state)))
    : charm.picks;
}

const withCharms = (state: CampaignState, charms: ItemId[]): CampaignState => ({
  ...state,
  kit: { ...state.kit, charms },
});

function effectOf(state: CampaignState, { id, does }: Charm) {
  return does?.(state, dealerFor(state, 'charm', id, usesOf(state, 'charm', id))) ?? null;
}

export function obstacleTo(state: CampaignState, charm: Charm): CharmObstacle | null {
  const { phase } = state;
  if (charm.isForRounds && phase !== 'round') return 'round-only';
  if (phase !== 'round' && phase !== 'shop') return 'not-now';
  if (charm.change) {
    if (picksOf(state, charm) === 0) return 'small-deck';
    return withinReach(state).some((face) => face !== null) ? null : 'no-effect';
  }
  if (effectOf(state, charm)) return null;
  // What would work with no jokers at all lacks only a slot.
  return effectOf({ ...state, jokers: [] }, charm) ? 'no-room' : 'no-effect';
}

/** A card changes where it lies. Copies of it join the deck from the next round. */
function withCardsChanged(
  state: CampaignState,
  change: Alteration['change'],
  places: readonly number[],
  picked: Face[],
): State {
  const deck = changedDeck(state.deck, change, picked);
  const inPlace = (face: Face, place: number) =>
    places.includes(place) ? change(face).slice(0, 1) : [face];
  const { shop } = state;
  if (shop) return { ...state, deck, shop: { ...shop, cards: shop.cards?.flatMap(inPlace) } };

  const hand = state.hand.flatMap((card, place) =>
    inPlace(card.face, place).map((face) => ({ ...card, face })),
  );
  const copies = picked.flatMap((face) => change(face).slice(1));
  const resized = (state.campaign.resized ?? 0) + deck.length - state.deck.length;
  const campaign = { ...state.campaign, resized };
  return { ...state, deck, hand, spent: [...state.spent, ...copies], campaign };
}

export function useCharm(state: State, slot: number, places: readonly number[]): Outcome {
  if (!isCampaign(state) || state.phase === 'over') return refuseInPhase(state);
  const id = state.kit.charms[slot];
  if (!id) return refuse({ code: 'invalid-charm' });
  const charm = charmOf(state, id);
  const { name, change, cost } = charm;
  const obstacle = obstacleTo(state, charm);
  if (obstacle) return refuse({ code: 'idle-charm', name, obstacle });

  const reach = withinReach(state);
  const picks = picksOf(state, charm);
  const picked = places.flatMap((place) => reach[place] ?? []);
  if (!arePicks(places, reach.length, picks) || picked.length < places.length) {
    return refuse({ code: 'invalid-charm-cards', name, picks });
  }

  const { charms, lasting } = state.kit;
  const kit = {
    ...state.kit,
    charms: charms.toSpliced(slot, 1),
    lasting: cost ? [...lasting, id] : lasting,
  };
  const spent = { ...state, kit };
  const used = accept(spent, { type: 'used', item: described(charm), cards: picked });
  const done = andThen(used, () =>
    change
      ? changedBy(spent, name, withCardsChanged(spent, change, places, picked))
      : changedBy(spent, name, effectOf(spent, charm)),
  );
  const grown = andThen(done, (next) => growJokers(next, { type: 'charm' }));
  return state.phase === 'round' ? andThen(grown, carryOn) : grown;
}

export function pawn(state: State, slot: number): Outcome {
  if (!isCampaign(state) || !isTrading(state)) return refuseInPhase(state);
  const id = state.kit.charms[slot];
  if (!id) return refuse({ code: 'invalid-charm' });
  const charm = charmOf(state, id);
  const price = sellValueAt(charm.price);
  return accept(
    { ...withCharms(state, state.kit.charms.toSpliced(slot, 1)), money: state.money + price },
    { type: 'sold', joker: described(charm), price },
  );
}
