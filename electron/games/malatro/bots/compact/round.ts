import { ACE_HIGH } from '../../faces.ts';
import { countOf, lowestOf } from '../../../search/bits.ts';
import type { Fortune } from './boost.ts';
import { A_DISCARD, type Progress, type Standing } from './standing.ts';
import { straightFinder, type Straights } from './straights.ts';
import { KIND, type Piece, type Tables } from './tables.ts';

export interface Opening extends Progress {
  total: number;
  target: number;
  handSize: number;
  /** How many cards the round has shown, and which of those to come are face down. */
  drawn: number;
  hides: ((nth: number) => boolean) | undefined;
}

/** A round that is changed in place and keeps no steps. */
export class Round implements Progress {
  readonly tables: Tables;
  readonly straightsIn: (heights: number) => Straights;
  /** In the order of scoring. */
  readonly hand: Piece[] = [];
  /** The places of the face-up cards. */
  faceUp = 0;
  playsLeft = 0;
  discardsLeft = 0;
  played = 0;
  total = 0;
  standing: Standing;
  /** The cards not yet seen: in all, of each height and of each kind of flush. */
  unseen = 0;
  readonly unseenOfHeight = new Int32Array(ACE_HIGH + 1);
  readonly unseenOfSuit = new Int32Array(4);
  /** For each kind of flush, the heights unseen. It is only a guide once the deck has twins. */
  readonly heightsOfSuit = new Int32Array(4);
  /** The combination last scored, and the places of its own cards. */
  kind = 0;
  private members = 0;
  /** The money that it would bring. */
  private earned = 0;
  private pile: readonly Piece[] = [];
  private next = 0;
  readonly opening: Opening;

  constructor(tables: Tables, opening: Opening) {
    this.tables = tables;
    this.opening = opening;
    this.standing = tables.start;
    this.straightsIn = straightFinder(tables.shapes.straightStep);
  }

  /** Starts again. The first `faceDown` cards of `hidden` are in the hand, and the rest the pile. */
  reset(faceUp: readonly Piece[], hidden: readonly Piece[], faceDown: number): void {
    ({
      playsLeft: this.playsLeft,
      discardsLeft: this.discardsLeft,
      played: this.played,
      total: this.total,
    } = this.opening);
    this.stand(this.tables.start);
    this.pile = hidden;
    this.next = faceDown;
    this.unseen = 0;
    this.unseenOfHeight.fill(0);
    this.unseenOfSuit.fill(0);
    this.heightsOfSuit.fill(0);
    for (const piece of hidden) this.countUnseen(piece, 1);

    while (this.hand.length > 0) this.hand.pop();
    for (const piece of faceUp) this.insert(piece, false);
    for (let place = 0; place < faceDown; place++) this.insert(hidden[place] as Piece, true);
    this.refill();
  }

  get isOver(): boolean {
    return this.total >= this.opening.target || this.playsLeft === 0 || this.hand.length === 0;
  }

  play(cards: number, luck: Fortune): void {
    this.total += this.score(cards, luck);
    this.played |= 1 << this.kind;
    this.playsLeft--;
    this.stand(this.standing.after(this.kind, this.earned));
    this.replace(cards);
  }

  discard(cards: number): void {
    this.discardsLeft--;
    this.stand(this.standing.after(A_DISCARD, 0));
    this.replace(cards);
  }

  score(cards: number, luck: Fortune): number {
    const { hand, tables } = this;
    const size = countOf(cards);
    this.classify(cards, size);
    const counting = tables.shapes.kickers ? cards : this.members;

    let { chips, mult } = tables.bases[this.kind] as Tables['bases'][number];
    let money = 0;
    for (let rest = counting; rest !== 0; rest &= rest - 1) {
      const boost = (hand[lowestOf(rest)] as Piece).counting;
      chips += boost.chips;
      mult = mult * boost.times + boost.add;
      money += boost.money;
    }
    for (let rest = this.faceUp & ~cards; rest !== 0; rest &= rest - 1) {
      const boost = (hand[lowestOf(rest)] as Piece).held;
      chips += boost.chips;
      mult = mult * boost.times + boost.add;
      money += boost.money;
    }
    const closing = this.standing.closing(this.kind, size, this, luck);
    this.earned = money + closing.money;
    return Math.floor((chips + closing.chips) * (mult * closing.times + closing.add));
  }

  private stand(standing: Standing): void {
    this.standing = standing;
    this.tables.wear(standing);
  }

  private classify(cards: number, size: number): void {
    let heights = 0;
    let matched = 0;
    let matches = 0;
    let previous = 0;
    let commonSuits = ~0;
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      const { height, suits } = this.hand[lowestOf(rest)] as Piece;
      const card = rest & -rest;
      // The hand is sorted, so cards of one height come together.
      if (heights & (1 << height)) {
        matched |= card | previous;
        matches++;
      }
      heights |= 1 << height;
      commonSuits &= suits;
      previous = card;
    }

    const sets = countOf(matched) - matches;
    const flush = size === 5 && commonSuits !== 0 ? cards : this.shortFlushIn(cards);
    const straight = size === 5 && matches === 0 && this.straightsIn(heights).made.length > 0;
    if (straight && flush) this.found(KIND['straight-flush'], cards);
    else if (matches >= 3) this.found(KIND[sets === 1 ? 'four-of-a-kind' : 'full-house'], matched);
    else if (flush) this.found(KIND.flush, flush);
    else if (straight) this.found(KIND.straight, cards);
    else if (matches === 2)
      this.found(sets === 1 ? KIND['three-of-a-kind'] : KIND['two-pair'], matched);
    else if (matches === 1) this.found(KIND.pair, matched);
    else this.found(KIND['high-card'], cards & -cards);
  }

  private found(kind: number, members: number): void {
    this.kind = kind;
    this.members = members;
  }

  private shortFlushIn(cards: number): number {
    const { flushSize, flushSuits } = this.tables.shapes;
    for (let suit = 0; flushSize < 5 && suit < flushSuits.length; suit++) {
      let suited = 0;
      for (let rest = cards; rest !== 0; rest &= rest - 1) {
        if ((this.hand[lowestOf(rest)] as Piece).suits & (1 << suit)) suited |= rest & -rest;
      }
      if (countOf(suited) >= flushSize) return suited;
    }
    return 0;
  }

  private replace(cards: number): void {
    const { hand } = this;
    let kept = 0;
    for (let place = 0; place < hand.length; place++) {
      const piece = hand[place] as Piece;
      if ((cards & (1 << place)) === 0) hand[kept++] = piece;
      else if (piece.faceDown) this.countUnseen(piece, -1);
    }
    while (hand.length > kept) hand.pop();
    this.refill();
  }

  private refill(): void {
    const { hand, pile } = this;
    const { handSize, drawn, hides } = this.opening;
    while (hand.length < handSize && this.next < pile.length) {
      const piece = pile[this.next++] as Piece;
      this.insert(piece, hides?.(drawn + this.next) ?? false);
      if (!piece.faceDown) this.countUnseen(piece, -1);
    }
    this.faceUp = 0;
    for (let place = 0; place < hand.length; place++) {
      if (!(hand[place] as Piece).faceDown) this.faceUp |= 1 << place;
    }
  }

  private insert(piece: Piece, faceDown: boolean): void {
    const { hand } = this;
    piece.faceDown = faceDown;
    let place = hand.push(piece) - 1;
    for (; place > 0 && (hand[place - 1] as Piece).order > piece.order; place--) {
      hand[place] = hand[place - 1] as Piece;
    }
    hand[place] = piece;
  }

  private countUnseen({ height, suits }: Piece, change: number): void {
    this.unseen += change;
    this.unseenOfHeight[height] = (this.unseenOfHeight[height] ?? 0) + change;
    for (let rest = suits; rest !== 0; rest &= rest - 1) {
      const suit = lowestOf(rest);
      this.unseenOfSuit[suit] = (this.unseenOfSuit[suit] ?? 0) + change;
      const heights = this.heightsOfSuit[suit] ?? 0;
      this.heightsOfSuit[suit] = change > 0 ? heights | (1 << height) : heights & ~(1 << height);
    }
  }
}
