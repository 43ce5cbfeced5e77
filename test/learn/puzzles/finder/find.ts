import type { Advice, Choice } from '../../../../shared/contract.ts';
import type { GameId } from '../../../../shared/games/index.ts';
import type { Puzzle } from '../../../../shared/puzzles.ts';
import type { Idea } from '../../../../shared/contract.ts';
import { randomFor, deriveSeed } from '../../../../electron/games/random.ts';
import type { Game } from '../../../../electron/games/contract.ts';
import { rulesOf } from '../../../../electron/games/index.ts';
import {
  answersIn,
  CLEAR_GAP,
  CONFIRMING_EFFORT,
  confirmingSeed,
} from '../../../../electron/games/puzzles/answers.ts';
import { hasClearBest, wrongChoicesIn } from '../../../../electron/games/puzzles/answers.ts';
import { difficultyOf, missesWithoutSearch } from './difficulty.ts';
import type { Puzzler } from './puzzler.ts';
import { puzzlerOf } from './puzzlers.ts';
import { candidatesIn, type Candidate } from './self-play.ts';

/** Far from the numbers that people type, the dailies and the benchmarks' deals. */
const FIRST_DEAL = 3_000_000_000;
/** Most positions make no puzzle, and this part of a hint's search is enough to show it. */
const GLANCE = 1 / 16;
/** The search that finds a puzzle, and the standard errors by which it must look clear. */
const FINDING = { effort: 1 / 2, doubt: 1.5 };
const TRIED_IN_A_STRETCH = 12;
/** An idea may fill this part of the set, and one more place for so many deals played. */
const SHARE = { ofSet: 0.22, deals: 150 };

interface Search {
  rules: Game;
  puzzler: Puzzler;
  hasRoomFor(idea: Idea): boolean;
}

export function puzzleIdOf({ options, deal, moves }: Pick<Puzzle, 'options' | 'deal' | 'moves'>) {
  return `${deal}-${deriveSeed(deal, JSON.stringify(options), ...moves).toString(36)}`;
}

/** The idea of a puzzle with these answers, unless it is trivial or the set has enough like it. */
function wantedIdea(search: Search, candidate: Candidate, answers: string[], rival?: Choice) {
  const [best] = answers;
  const idea = best && rival && search.puzzler.ideaOf(candidate.view, best, rival.move);
  if (!idea || !search.hasRoomFor(idea)) return null;
  const lure = search.puzzler.lure?.(candidate.view);
  if (lure && !answers.includes(lure)) return idea;
  return missesWithoutSearch(search.rules, candidate, answers) > 0 ? idea : null;
}

function clearIdea(search: Search, candidate: Candidate, advice: Advice<unknown>, doubt?: number) {
  if (!hasClearBest(advice, doubt)) return null;
  return wantedIdea(search, candidate, answersIn(advice), wrongChoicesIn(advice)[0]);
}

function isWorthSearching(search: Search, candidate: Candidate): boolean {
  const seed = deriveSeed(candidate.deal, 'glance', candidate.moves.length);
  const { choices, blunder } = search.rules.advise(candidate.view, seed, undefined, GLANCE);
  const [best, next] = choices;
  if (!best || !next || next.cost < CLEAR_GAP * blunder) return false;
  return wantedIdea(search, candidate, [best.move], next) !== null;
}

/** The coach's next move, if `move` only prepares it. Null if that would only prepare too. */
function sequelTo(rules: Game, state: unknown, move: string): Pick<Puzzle, 'sequel'> | null {
  const isFree = (one: string) => rules.judgedAs?.(rules.view(state), one) === 'free';
  const played = rules.play(state, move);
  if (!played.ok || !isFree(move)) return {};
  const sequel = rules.chooseMove(rules.view(played.state), 'expert', 0);
  return isFree(sequel) ? null : { sequel };
}

/** A short search finds it, and a far longer one on another seed must agree. */
function puzzleAt(search: Search, candidate: Candidate): Puzzle | null {
  const { rules } = search;
  const { options, deal, moves, state, view } = candidate;

  const firstSeed = deriveSeed(deal, 'find', moves.length);
  const found = rules.advise(view, firstSeed, undefined, FINDING.effort);
  if (!clearIdea(search, candidate, found, FINDING.doubt)) return null;

  const seed = confirmingSeed(deal, moves.length);
  const advice = rules.advise(view, seed, undefined, CONFIRMING_EFFORT);
  const answers = answersIn(advice);
  const idea = clearIdea(search, candidate, advice);
  if (!idea || !answersIn(found).every((move) => answers.includes(move))) return null;

  const sequel = sequelTo(rules, state, answers[0] ?? '');
  if (!sequel) return null;
  const id = puzzleIdOf(candidate);
  const difficulty = difficultyOf(rules, candidate, advice);
  return { id, idea, difficulty, answers, ...sequel, options, deal, moves, advice };
}

/** One at most from a hand or round, since the log of a later position would tell its answer. */
function puzzleAmong(search: Search, stretch: Candidate[], deal: number): Puzzle | null {
  const candidates = randomFor(deal, 'candidates')
    .shuffle(stretch)
    .sort((a, b) => b.promise - a.promise);
  for (const candidate of candidates.slice(0, TRIED_IN_A_STRETCH)) {
    const puzzle = isWorthSearching(search, candidate) && puzzleAt(search, candidate);
    if (puzzle) return puzzle;
  }
  return null;
}

/** The same game and count always give the same puzzles, until the computers or the coach change. */
export function* findPuzzles(game: GameId, count: number): Generator<Puzzle> {
  const [rules, puzzler]: [Game, Puzzler] = [rulesOf(game), puzzlerOf(game)];
  const ideas: Idea[] = [];

  for (let played = 0; ideas.length < count; played++) {
    const places = count * SHARE.ofSet + played / SHARE.deals;
    const hasRoomFor = (idea: Idea) => ideas.filter((one) => one === idea).length < places;
    const deal = FIRST_DEAL + played;

    for (const stretch of candidatesIn(rules, puzzler, deal)) {
      const puzzle = puzzleAmong({ rules, puzzler, hasRoomFor }, stretch, deal);
      if (!puzzle) continue;
      yield puzzle;
      if (ideas.push(puzzle.idea) === count) return;
    }
  }
}
