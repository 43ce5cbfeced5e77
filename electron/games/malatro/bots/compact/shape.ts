import { PLAY_LIMIT, type Combination } from '../../../../../shared/games/malatro/pieces.ts';
import { countOf, lowestOf } from '../../../search/bits.ts';
import { straightFinder, type Straights } from './straights.ts';
import { KIND, Tables, type Piece } from './tables.ts';

const bit = (id: Combination) => 1 << KIND[id];

const HIGH_CARD = bit('high-card');
const PAIR = bit('pair');
const THREE = PAIR | bit('three-of-a-kind');
const FOUR = THREE | bit('four-of-a-kind');
/** By the size of the largest set. */
const SETS = [0, 0, PAIR, THREE, FOUR, FOUR | bit('five-of-a-kind')];
const TWO_PAIR = bit('two-pair');
const HOUSE = bit('full-house');
const STRAIGHT = bit('straight');
const FLUSH = bit('flush');
const STRAIGHT_FLUSH = bit('straight-flush');
const SUITED_HOUSE = bit('suited-house');
const SUITED_FIVE = bit('suited-five');
const ONE_SET = SETS[PLAY_LIMIT] as number;

/** The combinations that some cards of a playout's hand make. */
export class Shape {
  /** One bit for each kind. */
  made = 0;
  /** Those that it makes without a promotion. */
  private natural = 0;
  private cards = 0;
  private largestSet = 0;
  private matched = 0;
  private flush = 0;
  private readonly tables: Tables;
  private readonly hand: readonly Piece[];
  private readonly straightsIn: (heights: number) => Straights;

  constructor(tables: Tables, hand: readonly Piece[]) {
    this.tables = tables;
    this.hand = hand;
    this.straightsIn = straightFinder(tables.shapes.straightStep);
  }

  read(cards: number): void {
    let heights = 0;
    let matched = 0;
    let set = 0;
    let largestSet = 0;
    let commonSuits = ~0;
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      const { height, suits } = this.hand[lowestOf(rest)] as Piece;
      // The hand is sorted, so cards of one height come together.
      if (heights & (1 << height)) {
        set |= rest & -rest;
        matched |= set;
        if (countOf(set) > countOf(largestSet)) largestSet = set;
      } else set = rest & -rest;
      heights |= 1 << height;
      commonSuits &= suits;
    }

    const isFive = countOf(cards) === PLAY_LIMIT;
    const isSuited = isFive && commonSuits !== 0;
    const flush = isSuited ? cards : this.shortFlushIn(cards);
    let made = HIGH_CARD | (SETS[countOf(largestSet)] ?? 0) | (flush && FLUSH);
    if (matched !== largestSet) made |= TWO_PAIR;
    if (isFive && matched === cards) {
      if (matched !== largestSet) made |= HOUSE;
      if (isSuited) made |= matched === largestSet ? SUITED_FIVE : SUITED_HOUSE;
    } else if (isFive && matched === 0 && this.straightsIn(heights).made.length > 0) {
      made |= STRAIGHT | (flush && STRAIGHT_FLUSH);
    }

    this.natural = made;
    for (const [from, also] of this.tables.promotions) {
      if (made & (1 << from)) made |= 1 << also;
    }
    this.made = made & ((1 << this.tables.bases.length) - 1);
    this.cards = cards;
    this.largestSet = largestSet;
    this.matched = matched;
    this.flush = flush;
  }

  membersOf(kind: number): number {
    const wanted = 1 << kind;
    if (!(wanted & this.natural)) {
      const [from = 0] = this.tables.promotions.find(([, also]) => also === kind) ?? [];
      return this.membersOf(from);
    }
    if (wanted & ONE_SET) return this.largestSet;
    if (wanted === TWO_PAIR) return this.matched;
    if (wanted === FLUSH) return this.flush;
    return wanted === HIGH_CARD ? this.cards & -this.cards : this.cards;
  }

  private shortFlushIn(cards: number): number {
    const { flushSize, flushSuits } = this.tables.shapes;
    for (let suit = 0; flushSize < PLAY_LIMIT && suit < flushSuits.length; suit++) {
      let suited = 0;
      for (let rest = cards; rest !== 0; rest &= rest - 1) {
        if ((this.hand[lowestOf(rest)] as Piece).suits & (1 << suit)) suited |= rest & -rest;
      }
      if (countOf(suited) >= flushSize) return suited;
    }
    return 0;
  }
}
