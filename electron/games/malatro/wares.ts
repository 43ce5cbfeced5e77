import type { Face, JokerId, Offer } from '../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../shared/games/malatro/types.ts';
import { phrase } from '../../../shared/words/messages.ts';
import { chanceFor, type Chance } from '../chance.ts';
import { combinationsIn, deckChangeOf, editionOf, jokerOf } from './editions/index.ts';
import { highToLow } from './faces.ts';
import { describeJoker, newJoker, priceOf } from './jokers.ts';
import { changedDeck } from './pieces/deck-change.ts';
import { combinationAt } from './scoring/levels.ts';
import type { State, Ware } from './state.ts';

function stockJokers(position: Position, chance: Chance): Ware[] {
  const { jokers, shop } = editionOf(position);
  const tickets = [...jokers.values()]
    .filter(({ id }) => !position.jokers.some((owned) => owned.id === id))
    .flatMap(({ id, rarity }) => Array<JokerId>(shop.rarityOdds[rarity]).fill(id));
  const drawn = new Set<JokerId>();
  while (drawn.size < shop.shelves.jokers) drawn.add(chance.pick(tickets));
  return [...drawn].map((id) => ({ kind: 'joker', id }));
}

function stockLevels(position: Position, chance: Chance): Ware[] {
  const drawn = chance
    .shuffle(combinationsIn(position))
    .slice(0, editionOf(position).shop.shelves.levels);
  return drawn.map((id) => ({ kind: 'level', id }));
}

/** No card is in two offers, so buying one never spoils the other. */
function stockChanges(position: Position, chance: Chance): Ware[] {
  const { deck } = position;
  const { deckChanges, shop } = editionOf(position);
  const cards = chance.shuffle(deck);
  const allowed = [...deckChanges.values()].filter(
    ({ change }) => deck.length >= shop.smallDeck || deck.flatMap(change).length > 0,
  );
  return chance
    .shuffle(allowed)
    .slice(0, shop.shelves.changes)
    .map(({ id }) => {
      const offered = cards.splice(0, shop.cardsToPickFrom).sort(highToLow);
      return { kind: 'change', id, cards: offered };
    });
}

export function stock(state: State, rerolls: number): NonNullable<State['shop']> {
  const chance = (shelf: string) => chanceFor(state.seed, 'shop', state.roundsWon, rerolls, shelf);
  const wares = [
    ...stockJokers(state, chance('jokers')),
    ...stockLevels(state, chance('levels')),
    ...stockChanges(state, chance('changes')),
  ];
  return { wares, sold: [], rerolls };
}

function describe(ware: Ware, position: Position, sold: boolean) {
  const { kind, id } = ware;
  if (kind === 'joker') {
    const { family, rarity } = jokerOf(position, id);
    return {
      kind,
      ...describeJoker(position, newJoker(position, id)),
      price: priceOf(position, id),
      family,
      rarity,
    };
  }
  if (kind === 'level') {
    const level = position.levels[id] - Number(sold);
    const from = combinationAt(position, id, level);
    const to = combinationAt(position, id, level + 1);
    const combination = phrase(`combination.${id}`);
    const name = phrase('level-up.name', { combination, level: to.level });
    const gains = { added: to.chips - from.chips, raised: to.mult - from.mult };
    const text = phrase('level-up.text', { combination, ...gains });
    const { combinations, shop } = editionOf(position);
    return { kind, id, name, text, art: combinations[id].art, price: shop.levelPrice, from, to };
  }
  const { change, ...item } = deckChangeOf(position, id);
  return { kind, ...item, cards: ware.cards, results: ware.cards.map(change) };
}

export function offersOf(state: State): Offer[] {
  const { jokerSlots } = editionOf(state).allowances.run;
  const { wares = [], sold: soldPlaces = [] } = state.shop ?? {};
  return wares.map((ware, place) => {
    const sold = soldPlaces.includes(place);
    const offer = { ...describe(ware, state, sold), sold };
    const isFull = ware.kind === 'joker' && state.jokers.length >= jokerSlots;
    if (isFull) return { ...offer, obstacle: 'slots' };
    return { ...offer, obstacle: offer.price > state.money ? 'money' : null };
  });
}

/** The position once an offer is paid for and has done its work. */
export function afterBuying<P extends Position>(position: P, offer: Offer, picked: Face[]): P {
  const paid = { ...position, money: position.money - offer.price };
  switch (offer.kind) {
    case 'joker':
      return { ...paid, jokers: [...paid.jokers, newJoker(paid, offer.id)] };
    case 'level':
      return { ...paid, levels: { ...paid.levels, [offer.to.id]: offer.to.level } };
    case 'change':
      return { ...paid, deck: changedDeck(paid.deck, deckChangeOf(paid, offer.id), picked) };
  }
}
