// What a ware is to the player: its text, its price and what comes of buying it.
import { rankOf, suitOf } from '../../../shared/cards.ts';
import type {
  Combination,
  Description,
  Face,
  Offer,
} from '../../../shared/games/malatro/pieces.ts';
import type { Position, Refusal } from '../../../shared/games/malatro/types.ts';
import { phrase } from '../../../shared/words/messages.ts';
import { described } from './described.ts';
import {
  charmOf,
  combinationOf,
  deckChangeOf,
  editionOf,
  jokerOf,
  packOf,
  permitOf,
} from './editions/index.ts';
import { highToLow } from './faces.ts';
import { extra, overflowOf, slotsOf, isGranted } from './in-force.ts';
import { describeJoker, finishingOf, newJoker, priceOf } from './jokers.ts';
import { changedDeck } from './pieces/deck-change.ts';
import { combinationAt, levelOf } from './scoring/levels.ts';
import type { State, Ware } from './state.ts';

const MOST_DISCOUNT = 50;

function discounted(position: Position, price: number): number {
  const discount = Math.min(MOST_DISCOUNT, extra(position, 'discount'));
  return Math.max(1, Math.round((price * (100 - discount)) / 100));
}

function describeLevel(position: Position, id: Combination, sold: boolean) {
  const steps = 1 + extra(position, 'levelSteps');
  const level = Math.max(1, levelOf(position, id) - (sold ? steps : 0));
  const from = combinationAt(position, id, level);
  const to = combinationAt(position, id, level + steps);
  const combination = phrase(`combination.${id}`);
  const name = phrase('level-up.name', { combination, level: to.level });
  const gains = { added: to.chips - from.chips, raised: to.mult - from.mult };
  const text = phrase('level-up.text', { combination, ...gains });
  const { art } = combinationOf(position, id);
  return { id, name, text, art, price: editionOf(position).shop.levelPrice, from, to };
}

function describeCard(position: Position, face: Face) {
  const { art, name, text } = editionOf(position).enhancements[face.enhancement ?? 'wild'];
  const card = phrase('card.name', { rank: rankOf(face.card), suit: suitOf(face.card) });
  return {
    id: face.card,
    face,
    name: phrase('pack-card.name', { name, card }),
    text,
    art,
    price: 0,
  };
}

function describe(position: Position, ware: Ware, sold: boolean) {
  const priced = <Id extends string>(piece: Description<Id> & { price: number }) => ({
    ...described(piece),
    price: piece.price,
  });
  const { kind, id } = ware;
  switch (kind) {
    case 'joker': {
      const { family, rarity } = jokerOf(position, id);
      const { finish } = ware;
      return {
        kind,
        ...describeJoker(position, newJoker(position, id)),
        price: priceOf(position, ware),
        family,
        rarity,
        ...(finish && { finish }),
        finishing: finishingOf(position, ware),
      };
    }
    case 'level':
      return { kind, ...describeLevel(position, id, sold) };
    case 'change': {
      const { change, ...item } = deckChangeOf(position, id);
      return { kind, ...item, cards: ware.cards, results: ware.cards.map(change) };
    }
    case 'charm':
      return { kind, ...priced(charmOf(position, id)) };
    case 'pack':
      return { kind, ...priced(packOf(position, id)) };
    case 'permit':
      return { kind, ...priced(permitOf(position, id)) };
    case 'card':
      return { kind, ...describeCard(position, ware.face) };
  }
}

export function offerOf(
  position: Position,
  ware: Ware,
  { sold, isFree }: { sold: boolean; isFree: boolean },
): Offer {
  const listed = describe(position, ware, sold);
  const price = isFree ? 0 : discounted(position, listed.price);
  const offer = { ...listed, price, sold, obstacle: null };
  const overflow = overflowOf(position, afterBuying(position, offer, []));
  const isWasted =
    ware.kind === 'pack' &&
    packOf(position, ware.id).holds === 'charm' &&
    slotsOf(position).charms === 0;
  if (isWasted) return { ...offer, obstacle: 'charm-slots' };
  return { ...offer, obstacle: overflow ?? (price > position.money ? 'money' : null) };
}

export function offersOf(state: State): Offer[] {
  const { wares = [], sold = [], rerolls } = state.shop ?? {};
  const isFree = sold.length === 0 && rerolls === 0 && isGranted(state, 'free-purchase');
  return wares.map((ware, place) => offerOf(state, ware, { sold: sold.includes(place), isFree }));
}

export function refusalOf(position: Position, offer: Offer): Refusal | null {
  const slots = slotsOf(afterBuying(position, offer, []));
  switch (offer.obstacle) {
    case 'slots':
      return { code: 'too-many-jokers', limit: slots.jokers };
    case 'charm-slots':
      return { code: 'too-many-charms', limit: slots.charms };
    case 'money':
      return { code: 'not-enough-money', price: offer.price, money: position.money };
    case null:
      return null;
  }
}

/** The position once an offer is paid for and has done its work. A pack is still to be opened. */
export function afterBuying<P extends Position>(position: P, offer: Offer, picked: Face[]): P {
  const paid = { ...position, money: position.money - offer.price };
  const { kit } = paid;
  switch (offer.kind) {
    case 'joker':
      return { ...paid, jokers: [...paid.jokers, newJoker(paid, offer.id, offer.finish)] };
    case 'level':
      return { ...paid, levels: { ...paid.levels, [offer.to.id]: offer.to.level } };
    case 'change':
      return { ...paid, deck: changedDeck(paid.deck, deckChangeOf(paid, offer.id).change, picked) };
    case 'charm':
      return { ...paid, kit: kit && { ...kit, charms: [...kit.charms, offer.id] } };
    case 'permit':
      return { ...paid, kit: kit && { ...kit, permits: [...kit.permits, offer.id] } };
    case 'card':
      return { ...paid, deck: [...paid.deck, offer.face].sort(highToLow) };
    case 'pack':
      return paid;
  }
}
