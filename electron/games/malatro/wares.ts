import { COMBINATION_NAMES, COMBINATIONS } from '../../../shared/games/malatro/pieces.ts';
import type { Combination, Face, Offer, Rarity } from '../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../shared/games/malatro/types.ts';
import { chanceFor, type Chance } from '../chance.ts';
import { changedDeck, DECK_CHANGES, deckChangeOf } from './deck-changes.ts';
import { highToLow } from './faces.ts';
import { describeJoker, jokerOf, JOKERS, newJoker, priceOf } from './jokers/index.ts';
import { combinationAt } from './scoring/combinations.ts';
import { ALLOWANCES, type State, type Ware } from './state.ts';

const SHELVES = { jokers: 3, levels: 2, changes: 2 };
const CARDS_TO_PICK_FROM = 5;
const LEVEL_PRICE = 3;
/** Below this size no more cards can be removed. */
const SMALL_DECK = 35;
const RARITY_ODDS: Record<Rarity, number> = { common: 8, uncommon: 4, rare: 1 };

const LEVEL_ART: Record<Combination, Offer['art']> = {
  'high-card': 'game-icons:up-card',
  pair: 'game-icons:two-coins',
  'two-pair': 'game-icons:butterfly',
  'three-of-a-kind': 'game-icons:triquetra',
  straight: 'game-icons:stairs',
  flush: 'game-icons:waterfall',
  'full-house': 'game-icons:castle',
  'four-of-a-kind': 'game-icons:windmill',
  'straight-flush': 'game-icons:poker-hand',
};

function stockJokers({ jokers }: Position, chance: Chance): Ware[] {
  const tickets = JOKERS.filter(({ id }) => !jokers.some((owned) => owned.id === id)).flatMap(
    ({ id, rarity }) => Array<string>(RARITY_ODDS[rarity]).fill(id),
  );
  const drawn = new Set<string>();
  while (drawn.size < SHELVES.jokers) drawn.add(chance.pick(tickets));
  return [...drawn].map((id) => ({ kind: 'joker', id }));
}

function stockLevels(chance: Chance): Ware[] {
  const drawn = chance.shuffle(COMBINATIONS).slice(0, SHELVES.levels);
  return drawn.map((id) => ({ kind: 'level', id }));
}

/** No card is in two offers, so buying one never spoils the other. */
function stockChanges({ deck }: Position, chance: Chance): Ware[] {
  const cards = chance.shuffle(deck);
  const allowed = DECK_CHANGES.filter(
    ({ change }) => deck.length >= SMALL_DECK || deck.flatMap(change).length > 0,
  );
  return chance
    .shuffle(allowed)
    .slice(0, SHELVES.changes)
    .map(({ id }) => {
      const offered = cards.splice(0, CARDS_TO_PICK_FROM).sort(highToLow);
      return { kind: 'change', id, cards: offered };
    });
}

export function stock(state: State, rerolls: number): NonNullable<State['shop']> {
  const chance = (shelf: string) => chanceFor(state.seed, 'shop', state.roundsWon, rerolls, shelf);
  const wares = [
    ...stockJokers(state, chance('jokers')),
    ...stockLevels(chance('levels')),
    ...stockChanges(state, chance('changes')),
  ];
  return { wares, sold: [], rerolls };
}

function describe(ware: Ware, position: Position, sold: boolean) {
  const { kind, id } = ware;
  if (kind === 'joker') {
    const { family, rarity } = jokerOf(id);
    return { kind, ...describeJoker(newJoker(id)), price: priceOf(id), family, rarity };
  }
  if (kind === 'level') {
    const level = position.levels[id] - Number(sold);
    const [from, to] = [combinationAt(id, level), combinationAt(id, level + 1)];
    const name = `${COMBINATION_NAMES[id]} level ${to.level}`;
    const text = `${to.name} gains ${to.chips - from.chips} chips and ${to.mult - from.mult} multiplier`;
    return { kind, id, name, text, art: LEVEL_ART[id], price: LEVEL_PRICE, from, to };
  }
  const { change, ...item } = deckChangeOf(id);
  return { kind, ...item, cards: ware.cards, results: ware.cards.map(change) };
}

export function offersOf(state: State): Offer[] {
  const { wares = [], sold: soldPlaces = [] } = state.shop ?? {};
  return wares.map((ware, place) => {
    const sold = soldPlaces.includes(place);
    const offer = { ...describe(ware, state, sold), sold };
    const isFull = ware.kind === 'joker' && state.jokers.length >= ALLOWANCES.run.jokerSlots;
    if (isFull) return { ...offer, obstacle: 'slots' };
    return { ...offer, obstacle: offer.price > state.money ? 'money' : null };
  });
}

/** The position once an offer is paid for and has done its work. */
export function afterBuying<P extends Position>(position: P, offer: Offer, picked: Face[]): P {
  const paid = { ...position, money: position.money - offer.price };
  switch (offer.kind) {
    case 'joker':
      return { ...paid, jokers: [...paid.jokers, newJoker(offer.id)] };
    case 'level':
      return { ...paid, levels: { ...paid.levels, [offer.to.id]: offer.to.level } };
    case 'change':
      return { ...paid, deck: changedDeck(paid.deck, offer.id, picked) };
  }
}
