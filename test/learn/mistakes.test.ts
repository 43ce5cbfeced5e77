import { expect, test } from 'vitest';

import { games } from '../../electron/games/index.ts';
import { PLAIN_RUN } from '../../shared/games/malatro/info.ts';
import { isBadMove } from '../../shared/grades.ts';
import { Club } from '../shell/club.ts';
import { playBadly, reviewed } from './slips.ts';

async function clubAtALesson() {
  const club = new Club();
  const id = await playBadly(club, 5);
  await reviewed(club);
  club.host.openLesson(0);
  await club.until(() => club.shown.trial);
  const badMoves = club.record.analysisOf(id).judgements.filter(isBadMove);
  const act = (action) => club.host.act({ id: club.shown.trial.id, revision: 0, action }).refusal;
  return { club, id, badMoves, act };
}

test('a lesson keeps its answer and the other hands from the window until a try is right', async () => {
  const { club, id, badMoves, act } = await clubAtALesson();
  const [{ played, grade, advice }] = badMoves;
  const stored = club.record.find(id);
  expect(club.shown).toMatchObject({
    review: null,
    lesson: { number: 1, count: badMoves.length, played: played.move, grade },
    trial: { answer: null, tries: [] },
  });
  expect(club.shown.trial.view.hands.slice(1)).toEqual([null, null]);

  expect(act({ type: 'continue', selection: [] })).toMatchObject({ code: 'nothing-tried' });
  expect(act({ type: 'text', text: 'hint', selection: [] })).toMatchObject({ code: 'in-trial' });
  expect(act({ type: 'move', move: 'skip' })).toMatchObject({ by: 'rules' });
  expect(act({ type: 'move', move: played.move })).toBeNull();
  expect(club.shown.trial).toMatchObject({ answer: null, tries: [{ grade, isRight: false }] });

  const best = advice.choices[0].move;
  expect(act({ type: 'text', text: best.toLowerCase(), selection: [] })).toBeNull();
  expect(club.shown.trial.tries[1]).toEqual({ move: best, grade: 'best', isRight: true });
  expect(club.shown.trial.answer.choices[0].move).toBe(best);
  expect(club.record.find(id)).toEqual(stored);
});

test('giving up shows the answer, and the lessons go through every fault and back', async () => {
  const { club, id, badMoves } = await clubAtALesson();
  expect(badMoves.length).toBeGreaterThan(1);
  for (const [place, { advice }] of badMoves.entries()) {
    await club.until(() => club.shown.lesson.number === place + 1);
    club.host.trial.giveUp('the trial before');
    expect(club.shown.trial.answer).toBeNull();
    club.host.trial.giveUp(club.shown.trial.id);
    expect(club.shown.trial.answer.choices[0].move).toBe(advice.choices[0].move);
    const { next } = club.shown.lesson;
    expect(next).toBe(badMoves[place + 1]?.position ?? null);
    if (next !== null) club.host.openLesson(next);
  }
  club.host.returnToReview();
  expect(club.shown).toMatchObject({ lesson: null, trial: null, review: { id } });
});

test('in a shop visit of several moves, the lesson is at the one that went wrong', async () => {
  const club = new Club();
  const steadyMove = () => games.malatro.chooseMove(club.table.view, 'normal', 1);
  club.deal('malatro', PLAIN_RUN, { deal: 3 });
  while (club.table.view.phase !== 'shop') club.move(steadyMove());
  const joker = club.table.view.run.shop.offers.findIndex(({ kind }) => kind === 'joker');
  for (const move of [`buy ${joker}`, 'sell 0', 'begin']) expect(club.move(move)).toBeNull();
  club.act({ type: 'concede' });

  const { judgements } = await reviewed(club);
  club.host.openLesson(judgements.at(-1).position);
  await club.until(() => club.shown.trial);
  expect(club.shown.lesson).toMatchObject({ played: 'sell 0', isPart: true });
  expect(club.shown.trial.view.jokers).toHaveLength(1);
});
