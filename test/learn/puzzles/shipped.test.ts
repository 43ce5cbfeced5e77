import { describe, expect, test } from 'vitest';
import { games } from '../../../electron/games/index.ts';
import {
  answersIn,
  hasClearBest,
  wrongChoicesIn,
} from '../../../electron/games/puzzles/answers.ts';
import { findPuzzles, puzzleIdOf } from './finder/find.ts';
import { ideasOf, PUZZLE_GAMES, puzzlerOf } from './finder/puzzlers.ts';
import { exampleOf, shippedPuzzles } from '../../../electron/games/puzzles/shipped.ts';
import { isSafety } from '../../../shared/games/mille-bornes/cards.ts';
import { ownCards } from '../../../shared/games/mille-bornes/unseen.ts';
import { choiceOf, isAsGoodAsBest } from '../../../shared/grades.ts';

const SAMPLE = { size: 8, seed: 20_270_101, effort: 2 };

function after(rules, state, moves) {
  return moves.reduce((before, move) => {
    const played = rules.play(before, move);
    if (!played.ok) throw new Error(`"${move}" is refused: ${played.refusal.code}`);
    return played.state;
  }, state);
}

const stateOf = (rules, { options, deal, moves }) =>
  after(rules, rules.start(options, deal), moves);

describe.each(PUZZLE_GAMES)('the puzzles of %s', async (game) => {
  const rules = games[game];
  const set = await shippedPuzzles(game);
  const { words } = await import(`../../../renderer/games/${game}/words/index.ts`);

  test('number 200 or more, with many ideas and difficulties', () => {
    expect(new Set(set.map(({ id }) => id)).size).toBeGreaterThanOrEqual(200);
    const ideas = Object.values(Object.groupBy(set, ({ idea }) => idea));
    expect(ideas.length).toBeGreaterThanOrEqual(5);
    expect(Math.max(...ideas.map(({ length }) => length))).toBeLessThan(set.length / 2);
    const difficulties = set.map(({ difficulty }) => difficulty);
    expect(Math.max(...difficulties) - Math.min(...difficulties)).toBeGreaterThan(600);
  });

  test('have ten to pose for every idea, and another for its page', async () => {
    for (const idea of await ideasOf(game)) {
      expect(set.filter((puzzle) => puzzle.idea === idea).length, idea).toBeGreaterThanOrEqual(10);
      expect(await exampleOf(game, idea)).toMatchObject({ idea });
    }
  });

  test('all replay to a choice with a clear best move, a true idea and an explanation', () => {
    expect(set).not.toEqual([]);
    for (const puzzle of set) {
      const { id, answers, advice, idea } = puzzle;
      const state = stateOf(rules, puzzle);
      const view = rules.view(state);
      const weighed = advice.choices.map(({ move }) => move);

      expect(rules.toAct(state), id).toBe(0);
      expect(rules.legalMoves(state), id).toEqual(expect.arrayContaining(weighed));
      expect(answers, id).toEqual(answersIn(advice));
      expect(hasClearBest(advice), id).toBe(true);
      expect(puzzleIdOf(puzzle), id).toBe(id);
      expect(
        wrongChoicesIn(advice).map(({ move }) => move),
        id,
      ).toContain(advice.reason.over);
      expect(puzzlerOf(game).ideaOf(view, answers[0], advice.reason.over), id).toBe(idea);
      expect(words.reason(advice.reason, view), id).toMatch(/^(?!.*(undefined|NaN))\S.{15}/);
    }
  });

  test('a sample is confirmed by a search on a seed that had no part in making them', () => {
    for (let place = 0; place < SAMPLE.size; place++) {
      const puzzle = set[Math.floor((place * set.length) / SAMPLE.size)];
      const [rival] = wrongChoicesIn(puzzle.advice);
      const view = rules.view(stateOf(rules, puzzle));
      const advice = rules.advise(view, SAMPLE.seed, puzzle.answers[0], SAMPLE.effort);
      const best = choiceOf(advice, puzzle.answers[0]);
      expect(isAsGoodAsBest(best, advice), puzzle.id).toBe(true);
      expect(advice.choices[0].move, puzzle.id).not.toBe(rival.move);
    }
  });
});

test('in a puzzle whose joker order surely wins, no play does, until the joker is moved', async () => {
  const rules = games.malatro;
  const puzzles = (await shippedPuzzles('malatro')).filter(
    ({ advice }) => advice.reason.code === 'order-wins',
  );
  expect(puzzles).not.toEqual([]);
  for (const puzzle of puzzles) {
    const state = stateOf(rules, puzzle);
    const view = rules.view(state);
    const scores = rules.legalMoves(state).map((move) => rules.preview(view, move)?.score ?? 0);
    expect(view.total + Math.max(...scores), puzzle.id).toBeLessThan(view.target);
    const ended = after(rules, state, [puzzle.answers[0], puzzle.sequel]);
    expect(ended.roundsWon, puzzle.id).toBe(state.roundsWon + 1);
  }
});

test('a puzzle of saving a coup leaves a safety in hand that could have been played', async () => {
  const rules = games['mille-bornes'];
  const set = await shippedPuzzles('mille-bornes');
  const puzzles = set.filter(({ idea }) => idea === 'saving-a-coup');
  expect(puzzles).not.toEqual([]);
  for (const puzzle of puzzles) {
    const view = rules.view(after(rules, stateOf(rules, puzzle), puzzle.answers.slice(0, 1)));
    const kept = ownCards(view).filter(isSafety);
    expect(kept.map((card) => `play ${card}`)).toContain(puzzle.advice.reason.over);
  }
});

test('neither answer to the extension is a safe guess', async () => {
  const puzzles = (await shippedPuzzles('mille-bornes')).filter(({ idea }) => idea === 'extension');
  const share = puzzles.filter(({ answers }) => answers[0] === 'extend').length / puzzles.length;
  expect(share).toBeGreaterThan(0.25);
  expect(share).toBeLessThan(0.75);
});

test('the search for puzzles is seeded', () => {
  const first = () => findPuzzles('mickey-mantle', () => true).next().value;
  expect(first()).toEqual(first());
});
