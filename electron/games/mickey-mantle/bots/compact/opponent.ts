import { isCard } from '../../../../../shared/cards.ts';
import { heldBack, ruledOut } from '../../../../../shared/games/mickey-mantle/skips.ts';
import { seatOfTurn } from '../../../../../shared/games/mickey-mantle/turns.ts';
import type { Turn, View } from '../../../../../shared/games/mickey-mantle/types.ts';
import { addCard, masksOf, pilesOf, rankIndex, removeCard, suitIndex } from '../masks.ts';
import * as tables from './tables.ts';

const { APPEAL, APPEAL_SLOTS, LEGAL_COUNT, PASS_APPEAL, PILE_BASE, WAITS } = tables;

/** What is assumed of an opponent before any of their moves is seen. */
export interface Assumptions {
  /** The chance that they play wholly at random. */
  careless: number;
  /** If they do not, how often they still choose a card for no reason. */
  slip: number;
}

/** In place of a suit, where the choice was a pass. */
const PASSED = -1;
/** For a hand that could not have passed. Not quite nothing, so that swaps can lead away from it. */
const IMPOSSIBLE = 1e-40;

/** What one seat's moves so far say about the cards it holds. */
export class Opponent {
  readonly seat: number;
  /** For each suit, the cards it cannot hold, because it was skipped while they were open. */
  readonly lacks: Int32Array;

  /** The cards of which it must hold one, because it passed. Null if there are none. */
  private readonly owes: Int32Array | null;
  private readonly assumptions: Assumptions;
  /** Four for each choice it made: the positions it chose from, less the cards it still holds. */
  private readonly positions: number[] = [];
  private readonly chosenSuits: number[] = [];
  private readonly chosenSlots: number[] = [];
  /** How many of its choices, from the first, were made with a pass in hand. */
  private choicesWithPass = 0;

  /** The chance that it is careless, if it holds the hand last weighed. */
  carelessChance = 0;

  constructor(seen: View, seat: number, assumptions: Assumptions) {
    const { history, house } = seen;
    tables.fillTables(house);
    this.seat = seat;
    this.assumptions = assumptions;
    this.lacks = masksOf(ruledOut(seat, seen));
    const owed = heldBack(seat, seen);
    this.owes = owed.length > 0 ? masksOf(owed) : null;

    const isOwnTurn = (turn: number) => seatOfTurn(turn, seen) === seat;
    const stillToPlay = masksOf(history.filter((_, turn) => isOwnTurn(turn)));
    const piles = pilesOf({ history: [], house });
    let passes: number = house.passes;

    history.forEach((move, turn) => {
      const isForced = move === 'skip' || (turn === 0 && house.opening === '7D');
      if (isOwnTurn(turn) && !isForced) {
        this.noteChoice(move, piles, stillToPlay);
        if (passes > 0) this.choicesWithPass++;
        if (move === 'pass') passes--;
      }
      if (!isCard(move)) return;
      removeCard(stillToPlay, suitIndex(move), rankIndex(move));
      addCard(piles, suitIndex(move), rankIndex(move));
    });
  }

  private noteChoice(move: Turn, piles: Int32Array, stillToPlay: Int32Array): void {
    piles.forEach((pile, suit) => {
      this.positions.push((PILE_BASE[pile] ?? 0) + (stillToPlay[suit] ?? 0));
    });
    this.chosenSuits.push(isCard(move) ? suitIndex(move) : PASSED);
    this.chosenSlots.push(isCard(move) ? tables.appealSlot(rankIndex(move)) : 0);
  }

  /** Only a player with a card that fits may pass. */
  couldHavePassed(hands: Int32Array): boolean {
    const holds = (owed: number, suit: number) => (owed & (hands[this.seat * 4 + suit] ?? 0)) !== 0;
    return this.owes?.some(holds) ?? true;
  }

  /** The chance that it would have chosen as it did, if it now holds its part of `hands`. */
  weigh(hands: Int32Array): number {
    if (this.owes && !this.couldHavePassed(hands)) return IMPOSSIBLE;
    const { positions, chosenSuits, chosenSlots } = this;
    const { careless, slip } = this.assumptions;
    const hand = this.seat * 4;
    let ifCareless = careless;
    let ifSensible = 1 - careless;

    for (let choice = 0; choice < chosenSuits.length; choice++) {
      const mayPass = choice < this.choicesWithPass;
      const chosenSuit = chosenSuits[choice];
      let options = mayPass ? 1 : 0;
      let passAppeal = 0;
      let cardAppeal = 0;
      let appeal = 0;
      for (let suit = 0; suit < 4; suit++) {
        const position = (positions[choice * 4 + suit] ?? 0) + (hands[hand + suit] ?? 0);
        const slots = position * APPEAL_SLOTS;
        options += LEGAL_COUNT[position] ?? 0;
        cardAppeal += APPEAL[slots] ?? 0;
        if (suit === chosenSuit) appeal = APPEAL[slots + (chosenSlots[choice] ?? 0)] ?? 0;
        if (mayPass && WAITS[position] === 1) passAppeal = PASS_APPEAL;
      }
      if (chosenSuit === PASSED) appeal = passAppeal;

      const atRandom = 1 / options;
      ifCareless *= atRandom;
      ifSensible *= slip * atRandom + ((1 - slip) * appeal) / (cardAppeal + passAppeal);
    }

    this.carelessChance = ifCareless / (ifCareless + ifSensible);
    return ifCareless + ifSensible;
  }
}
