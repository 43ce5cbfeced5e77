import type { JokerId } from '../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../shared/games/malatro/types.ts';
import { randomFor, type Random } from '../random.ts';
import { stockCounter } from './counter.ts';
import { combinationsIn, editionOf } from './editions/index.ts';
import { highToLow } from './faces.ts';
import { isCampaign, type Shop, type State, type Ware } from './state.ts';

function stockJokers(position: Position, random: Random): Ware[] {
  const { jokers, shop } = editionOf(position);
  const tickets = [...jokers.values()]
    .filter(({ id }) => !position.jokers.some((owned) => owned.id === id))
    .flatMap(({ id, rarity }) => Array<JokerId>(shop.rarityOdds[rarity] ?? 0).fill(id));
  const drawn = new Set<JokerId>();
  while (drawn.size < shop.shelves.jokers) drawn.add(random.pick(tickets));
  return [...drawn].map((id) => ({ kind: 'joker', id }));
}

function stockLevels(position: Position, random: Random): Ware[] {
  const drawn = random
    .shuffle(combinationsIn(position))
    .slice(0, editionOf(position).shop.shelves.levels);
  return drawn.map((id) => ({ kind: 'level', id }));
}

/** No card is in two offers, so buying one never spoils the other. */
function stockChanges(position: Position, random: Random): Ware[] {
  const { deck } = position;
  const { deckChanges, shop } = editionOf(position);
  const cards = random.shuffle(deck);
  const allowed = [...deckChanges.values()].filter(
    ({ change }) => deck.length >= shop.smallDeck || deck.flatMap(change).length > 0,
  );
  return random
    .shuffle(allowed)
    .slice(0, shop.shelves.changes)
    .map(({ id }) => {
      const offered = cards.splice(0, shop.cardsToPickFrom).sort(highToLow);
      return { kind: 'change', id, cards: offered };
    });
}

export function stock(state: State, rerolls: number): Shop {
  if (isCampaign(state)) return stockCounter(state, rerolls);
  const random = (shelf: string) => randomFor(state.seed, 'shop', state.roundsWon, rerolls, shelf);
  const wares = [
    ...stockJokers(state, random('jokers')),
    ...stockLevels(state, random('levels')),
    ...stockChanges(state, random('changes')),
  ];
  return { wares, sold: [], rerolls };
}
