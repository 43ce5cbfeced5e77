import { countOf, highestOf, lowestOf } from '../../../search/bits.ts';
import { ACE_HIGH } from '../../faces.ts';
import { AVERAGE_LUCK, NO_LUCK, type Fortune } from './boost.ts';
import { Shape } from './shape.ts';
import { A_DISCARD, type Progress, type Standing } from './standing.ts';
import { straightFinder, type Straights } from './straights.ts';
import type { Piece, Tables } from './tables.ts';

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
  private readonly shape: Shape;
  /** The combination last scored. */
  kind = 0;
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
    this.shape = new Shape(tables, this.hand);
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
    const isRepeat = (this.played & (1 << this.kind)) !== 0;
    this.played |= 1 << this.kind;
    this.playsLeft--;
    this.stand(this.standing.after(this.kind, countOf(cards), isRepeat, this.earned));
    this.replace(cards);
  }

  discard(cards: number): void {
    this.discardsLeft--;
    this.stand(this.standing.after(A_DISCARD, countOf(cards), false, 0));
    this.replace(cards);
  }

  strongestIn(cards: number): number {
    this.shape.read(cards);
    return highestOf(this.shape.made);
  }

  score(cards: number, luck: Fortune): number {
    const { shape, tables } = this;
    const strongest = this.strongestIn(cards);
    // An estimate may pass over the weaker combinations that have never been raised.
    let others = shape.made & ~(1 << strongest) & (luck === AVERAGE_LUCK ? tables.raised : ~0);
    if (!tables.scoresBest || others === 0) return this.scoreAs(strongest, cards, luck);

    let best = strongest;
    let most = this.scoreAs(best, cards, NO_LUCK);
    while (others !== 0) {
      const kind = highestOf(others);
      others &= ~(1 << kind);
      const score = this.scoreAs(kind, cards, NO_LUCK);
      if (score <= most) continue;
      best = kind;
      most = score;
    }
    return this.scoreAs(best, cards, luck);
  }

  private scoreAs(kind: number, cards: number, luck: Fortune): number {
    const { hand, tables } = this;
    const counting = tables.shapes.kickers ? cards : this.shape.membersOf(kind);

    let { chips, mult } = tables.bases[kind] as Tables['bases'][number];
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
    const closing = this.standing.closing(kind, countOf(cards), this, luck);
    this.kind = kind;
    this.earned = money + closing.money;
    return tables.pointsFor((chips + closing.chips) * (mult * closing.times + closing.add));
  }

  private stand(standing: Standing): void {
    this.standing = standing;
    this.tables.wear(standing);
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
