import { ACE_HIGH } from '../../faces.ts';
import { highestOf, lowestOf } from '../../../search/bits.ts';
import type { Round } from './round.ts';
import type { Piece } from './tables.ts';

/** Some cards of the hand, sorted into heights, suits and sets. */
export class Survey {
  readonly round: Round;
  cards = 0;
  heights = 0;
  readonly ofHeight = new Int32Array(ACE_HIGH + 1);
  readonly ofSuit = new Int32Array(4);
  /** The two largest sets of two or more alike, the higher first when they are as large. */
  firstSet = 0;
  secondSet = 0;

  constructor(round: Round) {
    this.round = round;
  }

  look(cards: number): void {
    const { ofHeight, ofSuit } = this;
    ofSuit[0] = ofSuit[1] = ofSuit[2] = ofSuit[3] = 0;
    let heights = 0;
    let paired = 0;
    let tripled = 0;
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      const { height, suits } = this.round.hand[lowestOf(rest)] as Piece;
      const card = rest & -rest;
      const bit = 1 << height;
      ofHeight[height] = heights & bit ? (ofHeight[height] ?? 0) | card : card;
      tripled |= paired & bit;
      paired |= heights & bit;
      heights |= bit;
      for (let left = suits; left !== 0; left &= left - 1) {
        const suit = lowestOf(left);
        ofSuit[suit] = (ofSuit[suit] ?? 0) | card;
      }
    }
    this.cards = cards;
    this.heights = heights;

    const first = highestOf(tripled || paired);
    const others = paired & ~(1 << first);
    this.firstSet = paired ? (ofHeight[first] ?? 0) : 0;
    this.secondSet = others ? (ofHeight[highestOf(others)] ?? 0) : 0;
  }

  heightsOf(cards: number): number {
    let heights = 0;
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      heights |= 1 << (this.round.hand[lowestOf(rest)] as Piece).height;
    }
    return heights;
  }

  /** The best card of each height, from among `cards`. */
  oneOfEach(heights: number, cards: number): number {
    let chosen = 0;
    for (let rest = heights; rest !== 0; rest &= rest - 1) {
      const alike = (this.ofHeight[lowestOf(rest)] ?? 0) & cards;
      chosen |= alike & (alike - 1) ? this.best(alike, 1) : alike;
    }
    return chosen;
  }

  /** Up to `count` of the cards, those worth most. */
  best(cards: number, count: number): number {
    return this.extreme(cards, count, 1);
  }

  /** Up to `count` of the cards, those worth least. Face-down cards go first, unlooked at. */
  worst(cards: number, count: number): number {
    return this.extreme(cards, count, -1);
  }

  private extreme(cards: number, count: number, sign: number): number {
    let chosen = 0;
    for (let taken = 0; taken < count && chosen !== cards; taken++) {
      let pick = 0;
      let most = -Infinity;
      for (let rest = cards & ~chosen; rest !== 0; rest &= rest - 1) {
        const { worth, faceDown } = this.round.hand[lowestOf(rest)] as Piece;
        const value = sign * (faceDown ? -100 : worth);
        if (value > most) {
          most = value;
          pick = rest & -rest;
        }
      }
      chosen |= pick;
    }
    return chosen;
  }
}
