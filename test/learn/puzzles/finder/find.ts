import type { Advice, Idea } from '../../../../shared/contract.ts';
import type { GameId } from '../../../../shared/games/index.ts';
import type { Puzzle } from '../../../../shared/puzzles.ts';

import { randomFor, deriveSeed } from '../../../../electron/games/random.ts';
import type { Game } from '../../../../electron/games/contract.ts';
import { rulesOf } from '../../../../electron/games/index.ts';
import {
  answersIn,
  CLEAR_GAP,
  CONFIRMING_EFFORT,
  confirmingSeed,
  hasClearBest,
} from '../../../../electron/games/puzzles/answers.ts';

import { difficultyOf } from './difficulty.ts';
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
interface Search {
  rules: Game;
  puzzler: Puzzler;
  hasRoomFor(idea: Idea): boolean;
}

export function puzzleIdOf({ options, deal, moves }: Pick<Puzzle, 'options' | 'deal' | 'moves'>) {
  return `${deal}-${deriveSeed(deal, JSON.stringify(options), ...moves).toString(36)}`;
}

/** The most tempting wrong move whose idea is wanted. None if the position is too plain. */
function temptingMove(
  search: Search,
  candidate: Candidate,
  advice: Advice<unknown>,
  answers = answersIn(advice),
) {
  const { rules, puzzler, hasRoomFor } = search;
  const { view, deal } = candidate;
  const [normal, easy] = ['normal', 'easy'].map((level) => rules.chooseMove(view, level, deal));
  const lures = puzzler.lures?.(view) ?? [];
  const isWrong = (move) => !answers.includes(move);
  if (![normal, easy, ...lures].some(isWrong)) return undefined;

  const next = advice.choices.find(({ move }) => isWrong(move))?.move ?? easy;
  return [normal, next, ...lures, easy].find(
    (move) => isWrong(move) && hasRoomFor(puzzler.ideaOf(view, answers[0], move)),
  );
}

function isWorthSearching(search: Search, candidate: Candidate): boolean {
  const seed = deriveSeed(candidate.deal, 'glance', candidate.moves.length);
  const advice = search.rules.advise(candidate.view, seed, undefined, GLANCE);
  const [best, next] = advice.choices;
  if (advice.decided || (next && next.cost < CLEAR_GAP * advice.blunder)) return false;
  return temptingMove(search, candidate, advice, [best.move]) !== undefined;
}

/** The coach's next move, if `move` only prepares it. Null if that would only prepare too. */
function sequelTo(
  rules: Game,
  { state, deal, moves }: Candidate,
  move: string,
): Pick<Puzzle, 'sequel'> | null {
  const isFree = (one: string) => rules.judgedAs?.(rules.view(state), one) === 'free';
  const played = rules.play(state, move);
  if (!played.ok || !isFree(move)) return {};
  const seed = confirmingSeed(deal, moves.length);
  const [{ move: sequel }] = rules.advise(
    rules.view(played.state),
    seed,
    undefined,
    CONFIRMING_EFFORT,
  ).choices;
  return isFree(sequel) ? null : { sequel };
}

/** A far longer search, on another seed, must agree with the one that `found` it. */
function confirmed(search: Search, candidate: Candidate, found: Advice<unknown>): Puzzle | null {
  const { rules } = search;
  const { options, deal, moves, view } = candidate;
  const tempting = temptingMove(search, candidate, found);
  if (!tempting) return null;

  const advice = rules.advise(
    view,
    confirmingSeed(deal, moves.length),
    tempting,
    CONFIRMING_EFFORT,
  );
  const { idea } = advice;
  const answers = answersIn(advice);
  if (!hasClearBest(advice) || advice.reason.over !== tempting || !search.hasRoomFor(idea))
    return null;
  if (!answersIn(found).every((move) => answers.includes(move))) return null;
  const sequel = sequelTo(rules, candidate, answers[0] ?? '');
  if (!sequel) return null;

  const id = puzzleIdOf(candidate);
  const difficulty = difficultyOf(rules, candidate, advice);
  return { id, idea, difficulty, answers, ...sequel, options, deal, moves, advice };
}

function puzzleAt(search: Search, candidate: Candidate): Puzzle | null {
  const seed = deriveSeed(candidate.deal, 'find', candidate.moves.length);
  const found = search.rules.advise(candidate.view, seed, undefined, FINDING.effort);
  const isClear = found.choices.length === 1 || hasClearBest(found, FINDING.doubt);
  return isClear ? confirmed(search, candidate, found) : null;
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

const searchIn = (game: GameId, hasRoomFor: Search['hasRoomFor']): Search => ({
  rules: rulesOf(game),
  puzzler: puzzlerOf(game),
  hasRoomFor,
});

/** A shipped puzzle as today's coach sees it, with its idea if it can keep that. Null if it fails. */
export function judgedAfresh(game: GameId, puzzle: Puzzle): Puzzle | null {
  const rules = rulesOf(game);
  const { options, deal, moves, advice } = puzzle;
  const state = moves.reduce(
    (before, move) => rules.play(before, move).state,
    rules.start(options, deal),
  );
  const candidate = { options, deal, moves, state, view: rules.view(state), promise: 1 };
  const ofItsIdea = searchIn(game, (idea) => idea === puzzle.idea);
  const search = temptingMove(ofItsIdea, candidate, advice)
    ? ofItsIdea
    : searchIn(game, () => true);
  return confirmed(search, candidate, advice);
}

/** Endless, and the same each time. It goes on from the last deal of `known`. */
export function* findPuzzles(game: GameId, hasRoomFor: Search['hasRoomFor'], known: Puzzle[] = []) {
  const search = searchIn(game, hasRoomFor);
  for (let deal = Math.max(FIRST_DEAL, ...known.map((puzzle) => puzzle.deal + 1)); ; deal++) {
    for (const stretch of candidatesIn(search.rules, search.puzzler, deal)) {
      const puzzle = puzzleAmong(search, stretch, deal);
      if (puzzle) yield puzzle;
    }
  }
}
