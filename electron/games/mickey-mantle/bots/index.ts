import { isCard } from '../../../../shared/cards.ts';
import type { Advice, Choice, Level } from '../../../../shared/contract.ts';
import { isBetweenDeals } from '../../../../shared/games/mickey-mantle/turns.ts';
import type {
  Contrast,
  Move,
  Option,
  Reason,
  Turn,
  View,
} from '../../../../shared/games/mickey-mantle/types.ts';
import { decidedAmong, ideasIn, worseChoice } from '../../coach/compare.ts';
import { randomFor } from '../../random.ts';
import type { Estimate } from '../../search/compare.ts';
import { movesIn } from '../view.ts';
import { COACH, EXPERT, leftoversAfter, search } from './compact/search.ts';
import { ideaOf } from './ideas.ts';
import { rankedMoves } from './normal.ts';
import { dealsToCome, matchChance, weightOfDeal } from './outlook.ts';
import { contrast } from './reason.ts';
import { styledTurn } from './styles.ts';

/** A blunder costs this much of an even game, and this much of one that is all but decided. */
const BLUNDER = { even: 0.06, decided: 0.02 };

/** Random Card plays a card: it never spends a pass. */
export const randomMove = (seen: View, seed: number) =>
  randomFor(seed, 'random').pick(movesIn(seen).filter((move) => move !== 'pass'));

/** The level's favourite first. Easy has none, but a character's habit may lead it to Normal's. */
function turnsRanked(seen: View, level: Level, seed: number): string[] {
  if (level === 'expert') return search(seen, seed, EXPERT).map(({ move }) => move);
  return rankedMoves(seen).filter((move) => level === 'normal' || move !== 'pass');
}

export function chooseMove(seen: View, level: Level, seed: number, style = ''): string {
  if (movesIn(seen).length === 1 || (level === 'easy' && !style)) return randomMove(seen, seed);
  const ranked = turnsRanked(seen, level, seed);
  const usual = level === 'easy' ? randomMove(seen, seed) : ranked[0];
  return styledTurn(seen, style, ranked, seed) ?? usual ?? 'skip';
}

function weigh(seen: View, seed: number, effort: number): Estimate<Turn | 'next'>[] {
  if (!seen.match || !isBetweenDeals(seen)) return search(seen, seed, COACH, effort);
  const mean = matchChance(seen.match.totals, seen.seat ?? 0, dealsToCome(seen));
  return [{ move: 'next', mean, cost: 0, error: 0 }];
}

const isOption = (choice?: Choice): choice is Choice & { move: Option } =>
  choice?.move === 'pass' || isCard(choice?.move);

function reasonFor(
  seen: View,
  [best, second]: Choice[],
  over: Choice | undefined,
  seed: number,
): Contrast {
  if (!isOption(best) || !isOption(second)) return { code: 'only-move', move: best?.move as Move };
  if (!isOption(over)) return { code: 'close', move: best.move, over: second.move };
  return contrast(seen, best, over, leftoversAfter(seen, [best.move, over.move], seed));
}

/** Five points are more of a loss from 10% or 95% than from 50%. */
function blunderAt(chance: number, seen: View): number {
  const doubt = 2 * Math.sqrt(chance * (1 - chance));
  return Math.max(BLUNDER.decided, BLUNDER.even * doubt) * weightOfDeal(seen);
}

/** Every legal move is weighed, so the one played is among them. */
export function advise(seen: View, seed: number, played?: string, effort = 1): Advice<Reason> {
  const estimates = weigh(seen, seed, effort);
  const choices = estimates.map(({ move, mean, cost, error }) => ({
    move,
    // Rounding can carry a mean just outside its bounds.
    chance: Math.min(1, Math.max(0, mean)),
    cost,
    error,
  }));
  const blunder = blunderAt(choices[0]?.chance ?? 0, seen);
  const weighed = { choices, blunder, ...decidedAmong(choices) };
  const over = worseChoice(weighed, played);
  const best = choices[0]?.move as Option;
  return {
    measure: 'chance',
    ...weighed,
    reason: { ...reasonFor(seen, choices, over, seed), inMatch: seen.match !== null },
    ...ideasIn(weighed, over, (move) => ideaOf(seen, best, move as Option)),
  };
}
