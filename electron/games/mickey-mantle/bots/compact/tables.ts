// The heuristic looks at one suit at a time, and a suit has few enough positions to work them all
// out in advance. A position is numbered `PILE_BASE[pile] + holding`.
import type { House } from '../../../../../shared/games/mickey-mantle/options.ts';
import { cardScore, PASS_SCORE, waitsForOthers } from '../heuristic.ts';
import { ACE, KING, LOW_ACE, openOn, ranksIn, SEVEN, TWO, WHOLE_SUIT } from '../masks.ts';

/** The gap in score at which a sensible player is e times as likely to choose the better card. */
export const TEMPERATURE = 28;

/** A favourite's score lies above the six bits of its card, so the greatest number is the best. */
const SCORE_SHIFT = 6;
const SCORE_LIFT = 300;

/** A favourite up to this number is worth a pass. */
export const WORTH_A_PASS = ((PASS_SCORE + SCORE_LIFT + 1) << SCORE_SHIFT) - 1;
export const PASS_APPEAL = Math.exp(PASS_SCORE / TEMPERATURE);

/** Each position has the appeal of all its legal cards together, then of each by where it goes. */
export const APPEAL_SLOTS = 4;

export function appealSlot(rank: number): number {
  if (rank === ACE) return 1;
  return rank < SEVEN ? 2 : 3;
}

function everyPile(): number[] {
  const piles = [0];
  for (let low = TWO; low <= SEVEN; low++) {
    for (let high = SEVEN; high <= KING; high++) piles.push((2 << high) - (1 << low));
  }
  return piles;
}

const PILES = everyPile();
const HOLDINGS = WHOLE_SUIT + 1;
/** Those with low aces follow the usual ones. */
const POSITIONS = 2 * PILES.length * HOLDINGS;

export const PILE_BASE = new Int32Array(2 * HOLDINGS);
export const LEGAL_COUNT = new Uint8Array(POSITIONS);
/** The score and rank of the best legal card; 0 where there is none. */
export const FAVOURITE = new Uint16Array(POSITIONS);
/** 1 where a card of the holding waits for one in another hand. */
export const WAITS = new Uint8Array(POSITIONS);
export const APPEAL = new Float32Array(POSITIONS * APPEAL_SLOTS);

function fillPosition(position: number, pile: number, holding: number): void {
  const legal = ranksIn(holding & openOn(pile));
  let favourite = 0;
  let total = 0;
  for (const rank of legal) {
    const score = cardScore(pile, holding, rank);
    const packed = ((score + SCORE_LIFT) << SCORE_SHIFT) | rank;
    const appeal = Math.exp(score / TEMPERATURE);
    APPEAL[position * APPEAL_SLOTS + appealSlot(rank)] = appeal;
    favourite = Math.max(favourite, packed);
    total += appeal;
  }
  LEGAL_COUNT[position] = legal.length;
  FAVOURITE[position] = favourite;
  WAITS[position] = Number(waitsForOthers(pile, holding));
  APPEAL[position * APPEAL_SLOTS] = total;
}

const filled = new Set<House['aces']>();

/** Left until the first search, so that opening the app does not wait for it. */
export function fillTables({ aces }: House): void {
  if (filled.has(aces)) return;
  const isLow = aces === 'low';
  PILES.forEach((cards, index) => {
    const pile = isLow ? cards | LOW_ACE : cards;
    const base = (isLow ? PILES.length + index : index) * HOLDINGS;
    // An ace on the pile changes nothing for the cards still held.
    PILE_BASE[pile] = PILE_BASE[pile | (1 << ACE)] = base;
    for (let holding = 1; holding < HOLDINGS; holding++) {
      if ((holding & pile) === 0) fillPosition(base + holding, pile, holding);
    }
  });
  filled.add(aces);
}
