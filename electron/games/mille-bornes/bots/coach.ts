import type { Advice, Choice } from '../../../../shared/contract.ts';
import { MATCH_TARGET } from '../../../../shared/games/mille-bornes/info.ts';
import type { Reason } from '../../../../shared/games/mille-bornes/reasons.ts';
import { at, carOf } from '../../../../shared/games/mille-bornes/table.ts';
import type { View } from '../../../../shared/games/mille-bornes/types.ts';
import { decidedAmong, ideasIn, worseChoice } from '../../coach/compare.ts';
import { seatOf } from '../view.ts';
import { codeOf } from './compact/kinds.ts';
import { policyMove } from './compact/policy.ts';
import { expertWeightsAt, searchOf, type Search } from './compact/search.ts';
import { raceFrom } from './compact/set-up.ts';
import { weigh, type Scale, type Weighed } from './compact/weigh.ts';
import type { Weights } from './compact/weights.ts';
import { canReachTarget } from './easy.ts';
import { ideaOf } from './ideas.ts';
import { chanceOfWinning } from './outlook.ts';
import { reasonAmongEquals, reasonFor } from './reasons/index.ts';

const BY_POINTS: Scale = { measure: 'score', blunder: 220 };
const BY_CHANCE: Scale = { measure: 'chance', blunder: 0.07 };

/** A car this near to 5000 may well get there in one hand. */
const ONE_GOOD_HAND = 1500;
const TRIAL_WORLDS = 64;
const AS_GOOD_AS_DECIDED = 0.03;

const ROLL = 'play roll';
const PATIENCE = { breakdown: -800, stop: -700, rivalClose: 3000, shutOut: -300 };

/**
 * Points count until the match is near its end. They count again once it is as good as decided, when
 * no move would change the chance, unless the choice is whether to end the hand.
 */
function scaleFor(seen: View, search: Search, favourite: number): Scale {
  const isLate = seen.length === 'race' || Math.max(...seen.totals) >= MATCH_TARGET - ONE_GOOD_HAND;
  if (!isLate) return BY_POINTS;
  if (seen.phase.name === 'extension' || canReachTarget(seen)) return BY_CHANCE;
  let chance = 0;
  for (let world = 0; world < TRIAL_WORLDS; world++) {
    chance += search.outcome(favourite, search.sampleWorld()).chance / TRIAL_WORLDS;
  }
  return Math.min(chance, 1 - chance) < AS_GOOD_AS_DECIDED ? BY_POINTS : BY_CHANCE;
}

/**
 * The computers throw all their hazards at the first of three cars to roll. That is only their
 * habit, so an opening Roll is also tried among drivers who save them for a car well on its way.
 */
function habitsAt(seen: View): Weights[] {
  const usual = expertWeightsAt(seen);
  const isOpening = seen.cars.length === 3 && seen.cars.every(({ miles }) => miles === 0);
  if (!isOpening || !seen.moves.includes(ROLL)) return [usual];
  return [usual, { ...usual, playHazard: { ...usual.playHazard, ...PATIENCE } }];
}

const costOfRoll = (weighed: readonly Weighed[]) =>
  weighed.find(({ move }) => move === ROLL)?.cost ?? 0;

/** The weighing that is kindest to Roll. What the others add to its cost is so much doubt. */
function kindestOf(weighings: Weighed[][]): Weighed[] {
  const costs = weighings.map(costOfRoll);
  const doubt = Math.max(...costs) - Math.min(...costs);
  return at(weighings, costs.indexOf(Math.min(...costs))).map((one) =>
    one.move === ROLL && one.cost > 0 ? { ...one, error: Math.hypot(one.error, doubt) } : one,
  );
}

/** Where the moves are ranked by points, the match itself may yet be certain. */
function decidedIn(choices: readonly Choice[]): Pick<Advice<Reason>, 'decided'> {
  const isCertain = [0, 1].some((end) => choices.every(({ chance }) => chance === end));
  return decidedAmong(isCertain ? choices.map((one) => ({ ...one, cost: 0, error: 0 })) : choices);
}

function adviseBetweenHands(seen: View): Advice<Reason> {
  const chance = chanceOfWinning(seen, seen.totals, carOf(seen, seatOf(seen)));
  return {
    ...BY_CHANCE,
    choices: [{ move: 'next', chance, cost: 0, error: 0 }],
    reason: { code: 'only-move', move: 'next' },
  };
}

/** Weighs every legal move, and the one that was `played` most closely. */
export function advise(seen: View, seed: number, played?: string, effort = 1): Advice<Reason> {
  if (seen.phase.name === 'between-hands') return adviseBetweenHands(seen);
  const known = raceFrom(seen);
  const favourite = policyMove(known, expertWeightsAt(seen));
  const scale = scaleFor(seen, searchOf(seen, known, seed), favourite);
  const moves = [...new Set([favourite, ...seen.moves.map(codeOf)])];
  const weighed = kindestOf(
    habitsAt(seen)
      .map((habits) => searchOf(seen, known, seed, habits))
      .map((search) => weigh({ search, moves, scale, played, effort })),
  );
  const choices = weighed.map(({ move, chance, lead, cost, error }) => ({
    move,
    chance,
    score: lead,
    cost,
    error,
  }));
  const ranking = { ...scale, choices, ...decidedIn(choices) };
  const over = worseChoice(ranking, played);
  const best = at(weighed, 0);
  const worse = weighed.find(({ move }) => move === over?.move);
  return {
    ...ranking,
    reason: worse ? reasonFor(seen, scale, best, worse) : reasonAmongEquals(best, weighed[1]),
    ...ideasIn(ranking, over, (move) => ideaOf(seen, best.move, move)),
  };
}
