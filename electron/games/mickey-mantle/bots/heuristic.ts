// A card's line is the cards beyond it, out to the king, and to the 2 or a low ace. Of those in other
// hands, the ones before the player's farthest card are awaited, and the rest are given away.
// The weights were fitted by self-play at three and four seats.
import { ACE, has, KING, LOW_ACE, openOn, SEVEN, TWO } from './masks.ts';

/** A hand that waits for the others anyway passes rather than play a card that scores no more. */
export const PASS_SCORE = -10;

const ACE_SCORE = 26;
/** For each of the player's own cards in the line: straight after this one, or beyond a gap. */
const OWN_IN_RUN = 32;
const OWN_BEYOND_GAP = 38;
/** A single awaited card will soon be down, so there is less hurry. */
const SHORT_WAIT = -12;

/** By the number of cards given away. Holding the next card too gives nothing away yet. */
const GIVING = {
  nextInOtherHand: { awaiting: [58, 41, 22, 15, 6, 6], idle: [10, -15, -40, -64, -79, -79, -79] },
  nextInOwnHand: { awaiting: [22, 11, 10, 9, 9], idle: [1, -2, 0, -4, -10, -10] },
};

/** For an ace that cannot be played yet: the player's own, when this is not its shorter way. */
const OWN_ACE = { equalWay: 30, longerWay: 12 };
const OTHERS_ACE = { openedNow: -10, openedLater: -20 };

/** How many of the cards after `rank`, as far as `end`, are missing from `mask`. */
function missing(mask: number, rank: number, end: number): number {
  const step = end === KING ? 1 : -1;
  let count = 0;
  for (let next = rank + step; next !== end + step; next += step) if (!has(mask, next)) count++;
  return count;
}

/** Whether a line is worth following to its end for the ace, and what the ace adds if not. */
function aceInLine(pile: number, holding: number, rank: number, end: number) {
  if (pile & LOW_ACE || has(pile | openOn(pile), ACE)) return { awaited: false, score: 0 };
  if (!has(holding, ACE)) {
    return { awaited: false, score: rank === end ? OTHERS_ACE.openedNow : OTHERS_ACE.openedLater };
  }
  const thisWay = missing(holding, rank, end);
  const otherWay = missing(pile | holding, SEVEN, end === KING ? TWO : KING);
  if (thisWay === 0 || thisWay < otherWay) return { awaited: true, score: 0 };
  return { awaited: false, score: thisWay === otherWay ? OWN_ACE.equalWay : OWN_ACE.longerWay };
}

function lineScore(pile: number, holding: number, rank: number, end: number): number {
  const step = end === KING ? 1 : -1;
  const ace = aceInLine(pile, holding, rank, end);
  let score = ace.score;
  let inOtherHands = 0;
  let awaited = 0;
  for (let next = rank + step; next !== end + step; next += step) {
    if (has(holding, next)) {
      score += inOtherHands === 0 ? OWN_IN_RUN : OWN_BEYOND_GAP;
      awaited = inOtherHands;
    } else {
      inOtherHands++;
    }
  }
  if (ace.awaited) awaited = inOtherHands;
  if (awaited === 1) score += SHORT_WAIT;

  const holdsNext = rank !== end && has(holding, rank + step);
  const { awaiting, idle } = holdsNext ? GIVING.nextInOwnHand : GIVING.nextInOtherHand;
  return score + ((awaited > 0 ? awaiting : idle)[inOtherHands - awaited] ?? 0);
}

/** How much a sensible player likes laying this rank, given the pile and their cards of its suit. */
export function cardScore(pile: number, holding: number, rank: number): number {
  if (rank === ACE) return ACE_SCORE;
  const down = rank <= SEVEN ? lineScore(pile, holding, rank, pile & LOW_ACE ? ACE : TWO) : 0;
  const up = rank >= SEVEN ? lineScore(pile, holding, rank, KING) : 0;
  return down + up;
}

/** Whether any of these cards needs one from another hand before it can be laid. */
export function waitsForOthers(pile: number, holding: number): boolean {
  const playable = holding & openOn(pile);
  return playable === 0 ? holding !== 0 : waitsForOthers(pile | playable, holding & ~playable);
}
