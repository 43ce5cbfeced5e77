import type { Advice, Level } from '../../../../shared/contract.ts';
import { sum } from '../../../../shared/sums.ts';
import { deriveSeed } from '../../../../electron/games/random.ts';
import type { Game } from '../../../../electron/games/contract.ts';
import {
  answersIn,
  CONFIRMING_EFFORT,
  wrongChoicesIn,
} from '../../../../electron/games/puzzles/answers.ts';
import type { Candidate } from './self-play.ts';

/** These play by rules of thumb, with no search at all. */
const UNSEARCHED: readonly Level[] = ['easy', 'normal'];
/** Ever longer searches, as parts of a hint's. */
const EFFORTS = [256, 256, 128, 128, 64, 32, 16, 8].map((parts) => 1 / parts);
/** The search that the plainest gap between moves needs, and how often more it may be doubled. */
const LEAST = { effort: 1 / 512, doublings: 7 };

/** In points of rating. */
const STEPS = { easiest: 850, missedRule: 150, missedSearch: 50, doubling: 90 };

/** How many of the levels that never search miss the answer. */
function missesWithoutSearch(rules: Game, { view, deal }: Candidate, answers: string[]) {
  return UNSEARCHED.filter((level) => !answers.includes(rules.chooseMove(view, level, deal)))
    .length;
}

/** The effort at which the wrong moves begin to stand out from the luck of the sample. */
function effortToTellApart(confirmed: Advice<unknown>): number {
  const noise = wrongChoicesIn(confirmed).map(({ cost, error }) => (error / cost) ** 2);
  return CONFIRMING_EFFORT * sum(noise);
}

/** The more search it takes to find the answer, the harder a person is taken to find it. */
export function difficultyOf(rules: Game, candidate: Candidate, confirmed: Advice<unknown>) {
  const { view, deal, moves } = candidate;
  const answers = answersIn(confirmed);
  const missed = EFFORTS.filter((effort, rung) => {
    const seed = deriveSeed(deal, 'difficulty', moves.length, rung);
    const [found] = rules.advise(view, seed, undefined, effort).choices;
    return !answers.includes(found?.move ?? '');
  });
  const doublings = Math.log2(Math.max(1, effortToTellApart(confirmed) / LEAST.effort));
  const points =
    STEPS.easiest +
    STEPS.missedRule * missesWithoutSearch(rules, candidate, answers) +
    STEPS.missedSearch * missed.length +
    STEPS.doubling * Math.min(LEAST.doublings, doublings);
  return 10 * Math.round(points / 10);
}
