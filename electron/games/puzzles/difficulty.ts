import type { Level } from '../../../shared/contract.ts';
import { deriveSeed } from '../chance.ts';
import type { Game } from '../contract.ts';
import type { Candidate } from './self-play.ts';

/** These play by rules of thumb, with no search at all. */
const UNSEARCHED: readonly Level[] = ['easy', 'normal'];
/** Ever longer searches, as parts of a hint's. */
const EFFORTS = [256, 256, 256, 128, 128, 128, 64, 64, 32, 32, 16, 16, 8, 4].map((n) => 1 / n);

const EASIEST = 950;
const FOR_MISSED_RULE = 200;
const FOR_MISSED_SEARCH = 80;

/** How many of the levels that never search miss the answer. A puzzle that none misses is trivial. */
export function missesWithoutSearch(rules: Game, { view, deal }: Candidate, answers: string[]) {
  return UNSEARCHED.filter((level) => !answers.includes(rules.chooseMove(view, level, deal)))
    .length;
}

/** The more search it takes to find the answer, the harder a person is taken to find it. */
export function difficultyOf(rules: Game, candidate: Candidate, answers: string[]): number {
  const { view, deal, moves } = candidate;
  const missed = EFFORTS.filter((effort, rung) => {
    const seed = deriveSeed(deal, 'difficulty', moves.length, rung);
    const [found] = rules.advise(view, seed, undefined, effort).choices;
    return !answers.includes(found?.move ?? '');
  });
  const unsearched = missesWithoutSearch(rules, candidate, answers);
  return EASIEST + FOR_MISSED_RULE * unsearched + FOR_MISSED_SEARCH * missed.length;
}
