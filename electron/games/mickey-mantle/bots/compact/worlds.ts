import { DECK } from '../../../../../shared/cards.ts';
import type { View } from '../../../../../shared/games/mickey-mantle/types.ts';
import type { Dice } from '../../../search/dice.ts';
import { ownHand } from '../../view.ts';
import { addCard, has, masksOf, rankIndex, suitIndex } from '../masks.ts';
import { Opponent, type Assumptions } from './opponent.ts';
import type { World } from './deal.ts';

const SETTLING_SWAPS = 400;
const SWAPS_PER_HIDDEN_CARD = 0.4;

interface Holder {
  opponent: Opponent;
  cards: HiddenCard[];
  /** How well the cards explain the opponent's choices. */
  weight: number;
  carelessChance: number;
}

interface HiddenCard {
  suit: number;
  rank: number;
}

const mayHold = (opponent: Opponent, { suit, rank }: HiddenCard) =>
  !has(opponent.lacks[suit] ?? 0, rank);

/**
 * Guesses at the hidden hands. Every guess fits the card counts, the skips and the passes, and turns
 * up as often as it explains the opponents' choices. This is the Metropolis method: swap two hidden
 * cards, and keep the swap with a chance that depends on how much better or worse it explains them.
 */
export class Worlds {
  private readonly dice: Dice;
  private readonly slip: number;
  private readonly hands: Int32Array;
  private readonly counts: readonly number[];
  private readonly hidden: HiddenCard[];
  private readonly opponents: Opponent[];
  private readonly swapsBetweenWorlds: number;
  private holders: Holder[] = [];

  constructor(seen: View, assumptions: Assumptions, dice: Dice) {
    this.dice = dice;
    this.slip = assumptions.slip;
    this.counts = seen.counts;
    this.hands = new Int32Array(seen.counts.length * 4);
    this.hands.set(masksOf(ownHand(seen)), (seen.seat ?? 0) * 4);

    const known = new Set([...ownHand(seen), ...seen.history]);
    this.hidden = DECK.filter((card) => !known.has(card)).map((card) => ({
      suit: suitIndex(card),
      rank: rankIndex(card),
    }));
    this.swapsBetweenWorlds = Math.ceil(this.hidden.length * SWAPS_PER_HIDDEN_CARD);

    // A later skip rules out every hidden card that an earlier one did, so dealing first to the
    // seat with the fewest choices never leaves another seat short.
    const choices = (opponent: Opponent) => this.hidden.filter((card) => mayHold(opponent, card));
    this.opponents = [...seen.counts.keys()]
      .filter((seat) => seat !== seen.seat)
      .map((seat) => new Opponent(seen, seat, assumptions))
      .sort((a, b) => choices(a).length - choices(b).length);
    this.startAfresh();
  }

  /** Makes the next guess independent of all before it. */
  startAfresh(): void {
    do {
      this.holders = this.deal();
      for (let swap = 0; swap < SETTLING_SWAPS; swap++) this.trySwap();
    } while (!this.opponents.every((opponent) => opponent.couldHavePassed(this.hands)));
  }

  /** Writes the next guess into `world`. It is much like the one before. */
  next(world: World): void {
    for (let swap = 0; swap < this.swapsBetweenWorlds; swap++) this.trySwap();
    for (let place = 0; place < world.hands.length; place++) {
      world.hands[place] = this.hands[place] ?? 0;
    }
    for (const { opponent, carelessChance } of this.holders) {
      world.slips[opponent.seat] = this.dice.fraction() < carelessChance ? 1 : this.slip;
    }
    world.luck = this.dice.below(2 ** 30);
  }

  private deal(): Holder[] {
    const undealt = new Set(this.hidden);
    return this.opponents.map((opponent) => {
      const choices = [...undealt].filter((card) => mayHold(opponent, card));
      const draw = () => choices.splice(this.dice.below(choices.length), 1);
      const cards = Array.from({ length: this.counts[opponent.seat] ?? 0 }, draw).flat();
      this.hands.fill(0, opponent.seat * 4, opponent.seat * 4 + 4);
      for (const card of cards) {
        undealt.delete(card);
        addCard(this.hands, opponent.seat * 4 + card.suit, card.rank);
      }
      const weight = opponent.weigh(this.hands);
      return { opponent, cards, weight, carelessChance: opponent.carelessChance };
    });
  }

  private trySwap(): void {
    const { dice, holders, hands } = this;
    // Picking the same seat twice passes. Without that, two last cards would only ever alternate.
    const one = holders[dice.below(holders.length)];
    const other = holders[dice.below(holders.length)];
    if (!one || !other || one === other) return;

    const onePlace = dice.below(one.cards.length);
    const otherPlace = dice.below(other.cards.length);
    const given = one.cards[onePlace];
    const taken = other.cards[otherPlace];
    if (!given || !taken) return;
    if (!mayHold(other.opponent, given) || !mayHold(one.opponent, taken)) return;

    this.exchange(one, other, given, taken);
    const oneWeight = one.opponent.weigh(hands);
    const otherWeight = other.opponent.weigh(hands);
    if (dice.fraction() * one.weight * other.weight >= oneWeight * otherWeight) {
      this.exchange(one, other, given, taken);
      return;
    }
    keep(one, onePlace, taken, oneWeight);
    keep(other, otherPlace, given, otherWeight);
  }

  /** Doing it twice puts the cards back. */
  private exchange(one: Holder, other: Holder, given: HiddenCard, taken: HiddenCard): void {
    this.toggle(one, given);
    this.toggle(one, taken);
    this.toggle(other, given);
    this.toggle(other, taken);
  }

  private toggle({ opponent }: Holder, { suit, rank }: HiddenCard): void {
    const place = opponent.seat * 4 + suit;
    this.hands[place] = (this.hands[place] ?? 0) ^ (1 << rank);
  }
}

function keep(holder: Holder, place: number, card: HiddenCard, weight: number): void {
  holder.cards[place] = card;
  holder.weight = weight;
  holder.carelessChance = holder.opponent.carelessChance;
}
