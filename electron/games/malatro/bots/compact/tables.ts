// The jokers, boss and levels of a position, boiled down to numbers that a playout can add up.
import {
  COMBINATIONS,
  type Combination,
  type Face,
} from '../../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../../shared/games/malatro/types.ts';
import { bitsOf } from '../../../search/bits.ts';
import { combinationsIn, editionOf } from '../../editions/index.ts';
import { hasSuit, heightOf, inScoringOrder } from '../../faces.ts';
import { shapesOf } from '../../in-force.ts';
import type { Shapes } from '../../scoring/combinations.ts';
import { combinationAt, levelsPlayedIn } from '../../scoring/levels.ts';
import { pointsIn } from '../../scoring/score.ts';
import { averageOf, type Boost } from './boost.ts';
import { Standing } from './standing.ts';

export interface Piece {
  face: Face;
  /** Its place in the order of scoring. */
  order: number;
  height: number;
  /** One bit for each kind of flush that it fits. */
  suits: number;
  counting: Boost;
  held: Boost;
  /** Roughly the share by which playing it, rather than holding it, raises a score. */
  worth: number;
  faceDown: boolean;
}

/** A combination as its place in `COMBINATIONS`. */
export const KIND = Object.fromEntries(COMBINATIONS.map((id, kind) => [id, kind])) as Record<
  Combination,
  number
>;

const TYPICAL_CHIPS = 40;
const TYPICAL_MULT = 4;

export class Tables {
  readonly shapes: Shapes;
  readonly promotions: [made: number, also: number][];
  /** In the order of the faces given. */
  readonly pieces: Piece[];
  readonly bases: { chips: number; mult: number }[];
  /** What a card yet to be drawn is likely to bring: any card, or one for each kind of flush. */
  readonly average: { counting: Boost; held: Boost; suited: Boost[] };
  readonly start: Standing;
  readonly scoresBest: boolean;
  readonly pointsFor: (product: number) => number;
  /** One bit for each combination above its first level. */
  readonly raised: number;

  /** The values that the pieces have now. */
  private worn: Standing['cards'];

  constructor(position: Position, faces: readonly Face[]) {
    this.start = new Standing(position, faces);
    this.worn = this.start.cards;
    this.shapes = shapesOf(position);
    this.promotions = this.shapes.promotions.map(([made, also]) => [KIND[made], KIND[also]]);
    const levelOf = levelsPlayedIn(position);
    this.bases = combinationsIn(position).map((id) => combinationAt(position, id, levelOf(id)));
    this.raised = bitsOf(
      combinationsIn(position).flatMap((id) => (levelOf(id) > 1 ? KIND[id] : [])),
    );
    this.scoresBest = editionOf(position).scoresBest ?? false;
    this.pointsFor = pointsIn(position);
    this.pieces = this.worn.map((values, place) => this.pieceOf(faces[place] as Face, values));

    const countingOf = (pieces: Piece[]) => averageOf(pieces.map(({ counting }) => counting));
    this.average = {
      counting: countingOf(this.pieces),
      held: averageOf(this.pieces.map(({ held }) => held)),
      suited: this.shapes.flushSuits.map((_, suit) =>
        countingOf(this.pieces.filter(({ suits }) => suits & (1 << suit))),
      ),
    };

    const chips = TYPICAL_CHIPS + 5 * this.average.counting.chips;
    const mult = TYPICAL_MULT + 5 * this.average.counting.add;
    const share = (boost: Boost) => boost.chips / chips + boost.add / mult + boost.times;
    inScoringOrder(this.pieces).forEach((piece, order) => {
      piece.order = order;
      piece.worth = share(piece.counting) - share(piece.held);
    });
  }

  private pieceOf(face: Face, { counting, held }: Standing['cards'][number]): Piece {
    const suits = this.shapes.flushSuits.reduce(
      (bits, group, place) =>
        group.some((suit) => hasSuit(face, suit)) ? bits | (1 << place) : bits,
      0,
    );
    return {
      face,
      order: 0,
      height: heightOf(face),
      suits,
      counting,
      held,
      worth: 0,
      faceDown: false,
    };
  }

  /** Gives the pieces the values that they have in this standing. */
  wear({ cards }: Standing): void {
    if (cards === this.worn) return;
    this.worn = cards;
    this.pieces.forEach((piece, place) => Object.assign(piece, cards[place]));
  }
}
