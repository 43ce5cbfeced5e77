import type { View } from '../../../../../shared/games/mickey-mantle/types.ts';
import { addCard, masksOf, openOn, rankIndex, removeCard, suitIndex } from '../masks.ts';
import { APPEAL, APPEAL_SLOTS, appealSlot, fillTables, LEGAL_COUNT, PILE_BASE } from './tables.ts';

/** What is assumed of an opponent before any of their moves is seen. */
export interface Assumptions {
  /** The chance that they play wholly at random. */
  careless: number;
  /** If they do not, how often they still choose a card for no reason. */
  slip: number;
}

/** What one seat's moves so far say about the cards it holds. */
export class Opponent {
  readonly seat: number;
  /** For each suit, the cards it cannot hold, because it was skipped while they were open. */
  readonly lacks = new Int32Array(4);

  private readonly assumptions: Assumptions;
  /** Four for each card it played: the positions it chose from, less the cards it still holds. */
  private readonly positions: number[] = [];
  private readonly chosenSuits: number[] = [];
  private readonly chosenSlots: number[] = [];

  /** The chance that it is careless, if it holds the hand last weighed. */
  carelessChance = 0;

  constructor(seen: View, seat: number, assumptions: Assumptions) {
    fillTables();
    this.seat = seat;
    this.assumptions = assumptions;

    const isOwnTurn = (turn: number) => (seen.first + turn) % seen.counts.length === seat;
    const stillToPlay = masksOf(seen.history.filter((_, turn) => isOwnTurn(turn)));
    const piles = new Int32Array(4);

    seen.history.forEach((move, turn) => {
      if (move === 'skip') {
        if (isOwnTurn(turn)) this.lacks.set(piles.map(openOn));
        return;
      }
      const suit = suitIndex(move);
      const rank = rankIndex(move);
      if (isOwnTurn(turn)) {
        piles.forEach((pile, index) => {
          this.positions.push((PILE_BASE[pile] ?? 0) + (stillToPlay[index] ?? 0));
        });
        this.chosenSuits.push(suit);
        this.chosenSlots.push(appealSlot(rank));
        removeCard(stillToPlay, suit, rank);
      }
      addCard(piles, suit, rank);
    });
  }

  /** The chance that it would have chosen the cards it did, if it now holds its part of `hands`. */
  weigh(hands: Int32Array): number {
    const { positions, chosenSuits, chosenSlots } = this;
    const { careless, slip } = this.assumptions;
    const hand = this.seat * 4;
    let ifCareless = careless;
    let ifSensible = 1 - careless;

    for (let choice = 0; choice < chosenSuits.length; choice++) {
      let legalCards = 0;
      let totalAppeal = 0;
      for (let suit = 0; suit < 4; suit++) {
        const position = (positions[choice * 4 + suit] ?? 0) + (hands[hand + suit] ?? 0);
        legalCards += LEGAL_COUNT[position] ?? 0;
        totalAppeal += APPEAL[position * APPEAL_SLOTS] ?? 0;
      }
      const suit = chosenSuits[choice] ?? 0;
      const position = (positions[choice * 4 + suit] ?? 0) + (hands[hand + suit] ?? 0);
      const appeal = APPEAL[position * APPEAL_SLOTS + (chosenSlots[choice] ?? 0)] ?? 0;

      const atRandom = 1 / legalCards;
      ifCareless *= atRandom;
      ifSensible *= slip * atRandom + ((1 - slip) * appeal) / totalAppeal;
    }

    this.carelessChance = ifCareless / (ifCareless + ifSensible);
    return ifCareless + ifSensible;
  }
}
