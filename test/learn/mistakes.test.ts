import { expect, test } from 'vitest';

import { games } from '../../electron/games/index.ts';
import { PLAIN_RUN } from '../../shared/games/malatro/info.ts';
import { isBadMove } from '../../shared/grades.ts';
import { Club } from '../shell/club.ts';
import { playBadly, reviewed } from './slips.ts';

async function clubAtAMistake() {
  const club = new Club();
  const id = await playBadly(club, 5);
  await reviewed(club);
  club.core.reviews.findBetterMoves(0);
  await club.until(() => club.exercise);
  const badMoves = club.record.analysisOf(id).judgements.filter(isBadMove);
  const act = (action) =>
    club.core.router.owner.act({ id: club.exercise.id, revision: 0, action }).refusal;
  return { club, id, badMoves, act };
}

test('a step keeps its answer and the other hands from the window until a try is right', async () => {
  const { club, id, badMoves, act } = await clubAtAMistake();
  const [{ played, grade, advice }] = badMoves;
  const stored = club.record.find(id);
  expect(club.exercise).toMatchObject({ answer: null, tries: [], back: 'review' });
  expect(club.exercise.words).toMatchObject({
    subtitle: { values: { number: 1, count: badMoves.length } },
    prompt: { values: { move: played.move, grade } },
  });
  expect(club.exercise.view.hands.slice(1)).toEqual([null, null]);

  expect(act({ type: 'continue', selection: [] })).toMatchObject({ code: 'nothing-tried' });
  expect(act({ type: 'text', text: 'hint', selection: [] })).toMatchObject({ code: 'in-exercise' });
  expect(act({ type: 'move', move: 'skip' })).toMatchObject({ by: 'rules' });
  expect(act({ type: 'move', move: played.move })).toBeNull();
  expect(club.exercise).toMatchObject({ answer: null, tries: [{ grade, isRight: false }] });

  const best = advice.choices[0].move;
  expect(act({ type: 'text', text: best.toLowerCase(), selection: [] })).toBeNull();
  expect(club.exercise.tries[1]).toEqual({ move: best, grade: 'best', isRight: true });
  expect(club.exercise.answer.choices[0].move).toBe(best);
  expect(club.record.find(id)).toEqual(stored);
});

test('giving up shows the answer, and the steps go through every bad move and back', async () => {
  const { club, id, badMoves } = await clubAtAMistake();
  expect(badMoves.length).toBeGreaterThan(1);
  for (const [place, { advice }] of badMoves.entries()) {
    await club.until(() => club.exercise.words.subtitle.values.number === place + 1);
    club.core.router.owner.giveUp('the step before');
    expect(club.exercise.answer).toBeNull();
    club.core.router.owner.giveUp(club.exercise.id);
    expect(club.exercise.answer.choices[0].move).toBe(advice.choices[0].move);
    await club.core.router.owner.next(club.exercise.id);
  }
  expect(club.review).toMatchObject({ id });
});

test('in a shop visit of several moves, the step is at the one that went wrong', async () => {
  const club = new Club();
  const steadyMove = () => games.malatro.chooseMove(club.table.view, 'normal', 1);
  club.deal('malatro', PLAIN_RUN, { deal: 3 });
  while (club.table.view.phase !== 'shop') club.move(steadyMove());
  const joker = club.table.view.run.shop.offers.findIndex(({ kind }) => kind === 'joker');
  for (const move of [`buy ${joker}`, 'sell 0', 'begin']) expect(club.move(move)).toBeNull();
  club.act({ type: 'concede' });

  const { judgements } = await reviewed(club);
  club.core.reviews.findBetterMoves(judgements.at(-1).position);
  await club.until(() => club.exercise);
  expect(club.exercise.words.prompt.values).toMatchObject({ move: 'sell 0', isPart: true });
  expect(club.exercise.view.jokers).toHaveLength(1);
});
