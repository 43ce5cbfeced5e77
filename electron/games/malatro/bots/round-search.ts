import { compareMoves } from '../../search/compare.ts';
import type { Dice } from '../../search/dice.ts';
import { AVERAGE_LUCK, NO_LUCK } from './compact/boost.ts';
import type { Round } from './compact/round.ts';
import type { Action, SeenRound } from './compact/seen-round.ts';
import { shortlist } from './shortlist.ts';

/** Playouts for a move. */
export const EXPERT_PLAYOUTS = 3000;

/** Each stage spends its share of the playouts and passes on its best moves. */
const STAGES = [
  { share: 0.35, survivors: 10 },
  { share: 0.3, survivors: 4 },
  { share: 0.35, survivors: 4 },
];

/** A round that habit alone wins this many times running needs only this share of the thought. */
const SAFE = { wins: 30, share: 0.15 };

/** Beside a win, worth 1: coming close, which also steers a hopeless round, and a play to spare. */
const NEAR_MISS = 0.4;
const SPARE_PLAY = 0.02;

export function merit({ total, playsLeft, opening }: Round): number {
  return total >= opening.target
    ? 1 + SPARE_PLAY * playsLeft
    : (NEAR_MISS * total) / opening.target;
}

/** A play that surely wins, or the last move of the round. */
export function plainAction(seen: SeenRound): Action | null {
  const { total, target, playsLeft, discardsLeft, hand } = seen.view;
  const surest = seen.highestPlay(NO_LUCK);
  if (total + surest.score >= target) return surest;
  const isLast = playsLeft === 1 && discardsLeft === 0 && !hand.some(({ faceDown }) => faceDown);
  return isLast ? seen.highestPlay(AVERAGE_LUCK) : null;
}

function isSafe(seen: SeenRound, dice: Dice): boolean {
  const action = seen.habitualAction();
  for (let wins = 0; wins < SAFE.wins; wins++) {
    if (seen.playOut(action, seen.sampleWorld(dice), dice).total < seen.view.target) return false;
  }
  return true;
}

/** The few best moves, the best first. */
export function searchRound(seen: SeenRound, playouts: number, dice: Dice): Action[] {
  const budget = isSafe(seen, dice) ? playouts * SAFE.share : playouts;
  return STAGES.reduce((moves, { share, survivors }) => {
    const ranked = compareMoves({
      moves,
      playouts: budget * share,
      dropsLosers: true,
      sampleWorld: () => seen.sampleWorld(dice),
      playOut: (action, world) => merit(seen.playOut(action, world, dice)),
    });
    return ranked.slice(0, survivors).map(({ move }) => move);
  }, shortlist(seen));
}
