// What a seat can work out from its own hand and the cards that lie face up.
import { DISTANCES, isSafety, MOST_200S, SPEED_LIMIT, type Card } from './cards.ts';
import { EXTENDED_TRIP } from './info.ts';
import { at, carCount, cardCounts } from './table.ts';
import type { Car, View } from './types.ts';

/** The viewer's hand followed by the drawn card, as a selection counts them. */
export function ownCards({ seat, hands }: View): Card[] {
  if (seat === null) return [];
  const { cards, drawn } = at(hands, seat);
  return [...(cards ?? []), ...(drawn === null ? [] : [drawn])];
}

export function faceUpCards({ cars, discards }: View): Card[] {
  return cars
    .flatMap((car) => [car.battle, car.speed, car.distance, car.safeties.map(({ card }) => card)])
    .flat()
    .concat(discards);
}

const countOf = (card: Card, cards: readonly Card[]) => cards.filter((one) => one === card).length;

/** How many of each card are in the draw pile or another's hand, even where cheats show them. */
export function unseenCounts(view: View): Record<Card, number> {
  const counts = cardCounts(view);
  for (const card of [...faceUpCards(view), ...ownCards(view)]) counts[card]--;
  return counts;
}

interface Stock {
  miles: number;
  held: number;
  /** How many, held or unseen, the car could still play. */
  usable: number;
}

/** The fewest cards that must be drawn to drive exactly `miles`, using only these kinds. */
function drawsFor(miles: number, stocks: readonly Stock[]): number {
  const [stock, ...others] = stocks;
  if (!stock) return miles === 0 ? 0 : Infinity;
  const most = Math.min(stock.usable, Math.floor(miles / stock.miles));
  const ways = Array.from(
    { length: most + 1 },
    (_, used) => Math.max(0, used - stock.held) + drawsFor(miles - used * stock.miles, others),
  );
  return Math.min(...ways);
}

/** Whether the viewer's car could reach 1000 after extending, with the best of luck. */
export function canReachExtension(view: View, car: Car): boolean {
  // A partner may hold all that is needed.
  if (view.players > carCount(view)) return true;
  const [held, unseen] = [ownCards(view), unseenCounts(view)];
  const stocks = DISTANCES.map((card) => {
    const allowed = card === '200' ? MOST_200S - countOf(card, car.distance) : Infinity;
    const usable = Math.min(allowed, countOf(card, held) + unseen[card]);
    return { miles: Number(card), held: countOf(card, held), usable };
  });
  const miles = EXTENDED_TRIP - car.miles;
  const slowly = drawsFor(
    miles,
    stocks.filter((stock) => stock.miles <= SPEED_LIMIT),
  );
  const freely = drawsFor(miles, stocks) + (car.limited ? drawsToLiftLimit(held, unseen) : 0);

  // The others draw first. A safety in hand is worth a turn more, for the one card that it draws.
  const turns = view.drawCount + held.filter(isSafety).length * (view.players - 1);
  return Math.min(slowly, freely) <= Math.min(view.drawCount, Math.floor(turns / view.players));
}

function drawsToLiftLimit(held: readonly Card[], unseen: Record<Card, number>): number {
  if (held.includes('end-of-limit') || held.includes('right-of-way')) return 0;
  // Right of Way gives back half of the draw that it takes, so it is counted as none.
  if (unseen['right-of-way'] > 0) return 0;
  return unseen['end-of-limit'] > 0 ? 1 : Infinity;
}
