import { isHazard, type Card } from '../../../../../shared/games/mille-bornes/cards.ts';
import { parseMove } from '../../../../../shared/games/mille-bornes/moves.ts';
import type { Edge } from '../../../../../shared/games/mille-bornes/reasons.ts';
import { carHitBy } from '../../../../../shared/games/mille-bornes/table.ts';
import type { Car, View } from '../../../../../shared/games/mille-bornes/types.ts';
import type { CarNumber, MoveText } from '../../../../../shared/games/mille-bornes/notation.ts';
import { ownCards, unseenCounts } from '../../../../../shared/games/mille-bornes/unseen.ts';
import { withCard, type Road } from '../../car.ts';
import { roadOf } from '../../state.ts';
import { seatOf } from '../../view.ts';

/** Where playing or discarding a card leaves the player. */
export interface Sequel {
  card: Card;
  played: Card | null;
  discarded: Card | null;
  /** The car that it hit. */
  victim: CarNumber | null;
  own: Car;
  held: Card[];
}

/** Two moves side by side, with all that the seat knows. */
export interface Contrast {
  seen: View;
  road: Road;
  unseen: Record<Card, number>;
  best: Sequel;
  other: Sequel;
}

/** Says one way in which the best move differs from the other, if it does. */
export type Finder = (contrast: Contrast) => Edge | null;

function sequelOf(seen: View, road: Road, text: MoveText): Sequel | null {
  const move = parseMove(text);
  if (!move?.card) return null;
  const { verb, card, on } = move;
  const played = verb === 'play' ? card : null;
  const cards = ownCards(seen);
  return {
    card,
    played,
    discarded: played ? null : card,
    victim: isHazard(played) ? carHitBy(seen, { seat: seatOf(seen), on }) : null,
    own: played && !isHazard(played) ? withCard(road.own, played, road) : road.own,
    held: cards.toSpliced(cards.indexOf(card), 1),
  };
}

/** Null unless both moves give up a card. */
export function contrastOf(seen: View, bestMove: MoveText, otherMove: MoveText): Contrast | null {
  const road = roadOf(seen, seatOf(seen));
  const [best, other] = [sequelOf(seen, road, bestMove), sequelOf(seen, road, otherMove)];
  return best && other && { seen, road, unseen: unseenCounts(seen), best, other };
}
