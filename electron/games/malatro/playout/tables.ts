// The jokers, boss and levels of a position, boiled down to numbers that a playout can add up.
import {
  COMBINATIONS,
  type Combination,
  type Face,
} from '../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../shared/games/malatro/types.ts';
import { hasSuit, heightOf, inScoringOrder } from '../faces.ts';
import { combinationAt, type Shapes } from '../scoring/combinations.ts';
import { shapesOf } from '../scoring/lineup.ts';
import { beatsFor, playOf, type Beat } from '../scoring/score.ts';

/** Any run of steps adds `chips` and takes the multiplier to `mult * times + add`. */
export interface Boost {
  chips: number;
  times: number;
  add: number;
}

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

/** How far a round has gone. `played` has a bit for each combination. */
export interface Progress {
  playsLeft: number;
  discardsLeft: number;
  played: number;
}

/** A combination as its place in `COMBINATIONS`. */
export const KIND = Object.fromEntries(COMBINATIONS.map((id, kind) => [id, kind])) as Record<
  Combination,
  number
>;

/** A roll of this die settles odds of 1 in 2 and 1 in 3 independently. */
export const LUCK_SIDES = 6;
/** The roll on which every chance fails. */
export const NO_LUCK = 1;
/** In place of a roll: every chance is taken at its average. */
export const AVERAGE_LUCK = 7;

const TYPICAL_CHIPS = 40;
const TYPICAL_MULT = 4;

function boostOf(beats: readonly Beat[], luck = AVERAGE_LUCK): Boost {
  const boost = { chips: 0, times: 1, add: 0 };
  for (const { gain } of beats) {
    const odds = gain.odds ?? 1;
    const share = luck === AVERAGE_LUCK ? 1 / odds : Number(luck % odds === 0);
    const times = 1 + ((gain.times ?? 1) - 1) * share;
    boost.chips += (gain.chips ?? 0) * share;
    boost.add = (boost.add + (gain.mult ?? 0) * share) * times;
    boost.times *= times;
  }
  return boost;
}

function averageOf(boosts: readonly Boost[]): Boost {
  const mean = (part: keyof Boost) =>
    boosts.reduce((sum, boost) => sum + boost[part], 0) / boosts.length;
  return boosts.length === 0
    ? boostOf([])
    : { chips: mean('chips'), times: mean('times'), add: mean('add') };
}

export class Tables {
  readonly shapes: Shapes;
  /** In the order of the faces given. */
  readonly pieces: Piece[];
  readonly bases: { chips: number; mult: number }[];
  /** What a card yet to be drawn is likely to bring: any card, or one for each kind of flush. */
  readonly average: { counting: Boost; held: Boost; suited: Boost[] };
  private readonly closings = new Map<number, Boost>();
  private readonly position: Position;
  private readonly beats: ReturnType<typeof beatsFor>;
  private hasLuck = false;

  constructor(position: Position, faces: readonly Face[]) {
    this.position = position;
    this.beats = beatsFor(position);
    this.shapes = shapesOf(position);
    this.bases = COMBINATIONS.map((id) => combinationAt(id, position.levels[id]));
    this.pieces = faces.map((face) => this.pieceOf(face));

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

  private pieceOf(face: Face): Piece {
    const suits = this.shapes.flushSuits.reduce(
      (bits, group, place) =>
        group.some((suit) => hasSuit(face, suit)) ? bits | (1 << place) : bits,
      0,
    );
    const counting = boostOf(this.beats.counting({ id: 0, face }));
    const held = boostOf(this.beats.held({ id: 0, face }));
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

  /** What the jokers and the boss do once the cards have scored. */
  closing(kind: number, size: number, progress: Progress, luck: number): Boost {
    const { playsLeft, discardsLeft, played } = progress;
    const isFirst = played === 0;
    const isLast = playsLeft === 1;
    const isRepeat = (played & (1 << kind)) !== 0;
    const flags = Number(isFirst) | (Number(isLast) << 1) | (Number(isRepeat) << 2);
    const roll = this.hasLuck ? luck : AVERAGE_LUCK;
    const key = kind | (size << 4) | (flags << 7) | (roll << 10) | (discardsLeft << 13);
    const known = this.closings.get(key);
    if (known) return known;

    const play = playOf(this.position, COMBINATIONS[kind] ?? 'high-card', size);
    const beats = this.beats.closing({ ...play, isFirst, isLast, isRepeat, discardsLeft });
    if (!this.hasLuck && beats.some(({ gain }) => gain.odds)) {
      this.hasLuck = true;
      return this.closing(kind, size, progress, luck);
    }
    const boost = boostOf(beats, roll);
    this.closings.set(key, boost);
    return boost;
  }
}
