import { isHazard, pileFor } from '../../../shared/games/mille-bornes/cards.ts';
import type { Card, Pile } from '../../../shared/games/mille-bornes/cards.ts';
import { at, carHitBy, carOf } from '../../../shared/games/mille-bornes/table.ts';
import type { ByCar, BySeat, Seat, View } from '../../../shared/games/mille-bornes/types.ts';
import { nearSeat } from './seats.ts';
import { heldCards } from './words/table.ts';

/** One card, with an id that it keeps wherever it goes, so that it can travel. */
export interface Piece {
  id: string;
  card: Card;
  /** Who held it. */
  seat: Seat;
  coup?: boolean;
}

export type Zone = Exclude<Pile, `their-${string}`>;
export type Tableau = Record<Zone, Piece[]>;

interface Layout {
  hands: BySeat<Piece[]>;
  tableaux: ByCar<Tableau>;
  discards: Piece[];
}

const emptyTableau = (): Tableau => ({ battle: [], speed: [], distance: [], safeties: [] });

export const zoneFor = (card: Card) => pileFor(card).replace('their-', '') as Zone;

/** The view does not tell one 100 from another, so each is numbered as its holder gives it up. */
function layOut(view: View, rename: (id: string) => string): Layout {
  const counts = new Map<string, number>();
  function pieceOf(seat: Seat, card: Card): Piece {
    const kind = `${view.handNumber}-${seat}-${card}`;
    const count = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, count);
    return { id: rename(`${kind}-${count}`), card, seat };
  }

  const tableaux = view.cars.map(emptyTableau);
  const discards: Piece[] = [];
  for (const action of view.history) {
    const { seat } = action;
    if (action.type === 'discarded') {
      discards.push(pieceOf(seat, action.card));
    } else if (action.type === 'played') {
      const owner = isHazard(action.card) ? carHitBy(view, action) : carOf(view, seat);
      at(tableaux, owner)[zoneFor(action.card)].push(pieceOf(seat, action.card));
    } else if (action.type === 'coup') {
      const tableau = at(tableaux, carOf(view, seat));
      discards.push(...tableau[zoneFor(action.hazard)].splice(-1));
      tableau.safeties.push({ ...pieceOf(seat, action.safety), coup: true });
    }
  }

  const hands = view.hands.map((hand, seat) => heldCards(hand).map((card) => pieceOf(seat, card)));
  return { hands, tableaux, discards };
}

/** Lays out each view so that, of several like cards, the one the player chose is the one to go. */
export class Tracker {
  private readonly newNames = new Map<string, string>();
  private chosen: Piece | null = null;
  private held: Piece[] = [];

  choose(piece: Piece): void {
    this.chosen = piece;
  }

  layOut(view: View): Layout {
    const rename = (id: string) => this.newNames.get(id) ?? id;
    const { chosen } = this;
    if (chosen) {
      const stillHeld = layOut(view, rename)
        .hands.flat()
        .map(({ id }) => id);
      const gone = this.held.find(
        ({ id, card }) => card === chosen.card && !stillHeld.includes(id),
      );
      if (gone) this.swap(chosen.id, gone.id);
    }

    const layout = layOut(view, rename);
    this.held = at(layout.hands, nearSeat(view));
    this.chosen = null;
    return layout;
  }

  private swap(one: string, other: string): void {
    const firstName = (id: string) => [...this.newNames].find(([, now]) => now === id)?.[0] ?? id;
    const [oneWas, otherWas] = [firstName(one), firstName(other)];
    this.newNames.set(oneWas, other).set(otherWas, one);
  }
}
