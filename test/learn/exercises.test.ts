import { expect, test } from 'vitest';
import { shippedPuzzles } from '../../electron/games/puzzles/shipped.ts';
import { ExerciseRunner } from '../../electron/learn/exercises/runner.ts';
import { stepOfPuzzle } from '../../electron/learn/puzzles/posed.ts';
import { phrase } from '../../shared/words/messages.ts';
import { Club } from '../shell/club.ts';

const GAME = 'mickey-mantle';

function saying(key) {
  const words = phrase(key);
  return { title: words, subtitle: words, prompt: words, notes: [], next: phrase('puzzle.next') };
}

test('an exercise runs its steps in order, with words between them, and then leads on', async () => {
  const [one, other] = await shippedPuzzles(GAME);
  const [first, last] = [one, other].map((puzzle) => stepOfPuzzle(GAME, puzzle));
  const steps = [
    { ...first, words: saying('puzzle.title') },
    { position: last.position, words: saying('puzzle.first-try') },
    { ...last, words: saying('puzzles.daily') },
  ];
  const club = new Club();
  const services = { pool: club.core.pool, report: (error) => club.errors.push(error) };
  const runner = new ExerciseRunner({ steps }, services, { onEnd: () => club.core.goHome() });
  club.core.router.go(runner);

  const firstId = club.exercise.id;
  expect(club.move(one.answers[0])).toBeNull();
  expect(club.exercise.tries).toMatchObject([{ isRight: true }]);
  await runner.next(firstId);
  await runner.next(firstId);
  expect(club.exercise).toMatchObject({ words: steps[1].words, legalMoves: [], answer: null });
  expect(club.move(other.answers[0])).toMatchObject({ code: 'nothing-to-decide' });

  await runner.next(club.exercise.id);
  expect(club.exercise).toMatchObject({ words: steps[2].words, tries: [] });
  expect(club.move(other.answers[0])).toBeNull();
  await runner.next(club.exercise.id);
  expect(club.shown.screen.kind).toBe('home');
});
