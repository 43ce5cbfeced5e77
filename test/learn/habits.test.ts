import { describe, expect, test } from 'vitest';
import { habitsIn } from '../../electron/games/coach/habits.ts';
import { COACH_VERSION } from '../../shared/analysis.ts';
import { GAMES_NEEDED } from '../../shared/habits.ts';
import { learningIn } from '../../electron/learn/habits.ts';
import { Club } from '../shell/club.ts';
import { MICKEY, playBadly, reviewed } from './slips.ts';

describe('habits', () => {
  const missed = (idea, cost = 1) => ({
    grade: 'mistake',
    played: { cost, error: 0 },
    advice: { idea, blunder: 1 },
  });
  const avoided = (idea) => ({ grade: 'best', advice: { pitfalls: [idea] } });
  const times = (count, judgement) => Array(count).fill(judgement);

  test('are measured against the chances that there were', () => {
    const game = [
      ...times(3, missed('blocking')),
      ...times(27, avoided('blocking')),
      ...times(2, missed('endgame')),
      ...times(9, avoided('own-way')),
    ];
    expect(habitsIn([game])).toEqual([
      { idea: 'endgame', missed: 2, chances: 2, trend: 'unknown' },
      { idea: 'blocking', missed: 3, chances: 30, trend: 'unknown' },
    ]);
  });

  test.each([
    [2, 8, 'better'],
    [8, 2, 'worse'],
    [4, 5, 'steady'],
  ])('missed %d times in 10 lately and %d before are %s', (lately, before, trend) => {
    const games = [lately, before].map((count) => [
      ...times(count, missed('blocking')),
      ...times(10 - count, avoided('blocking')),
    ]);
    expect(habitsIn(games)).toMatchObject([{ trend }]);
  });
});

async function withBadGames(count) {
  const club = new Club();
  for (let deal = 1; deal <= count; deal++)
    await reviewed(club, await playBadly(club, 3, { deal }));
  return club;
}

test('none is named from too few games, or from those of an older coach', async () => {
  const club = await withBadGames(GAMES_NEEDED - 1);
  expect(learningIn(club.record, MICKEY)).toMatchObject({ games: GAMES_NEEDED - 1, habits: [] });

  const id = await playBadly(club, 3, { deal: 9 });
  club.record.saveAnalysis(id, { version: COACH_VERSION - 1, judgements: [], accuracy: 99 });
  expect(learningIn(club.record, MICKEY).habits).toEqual([]);
  await reviewed(club, id);
  expect(learningIn(club.record, MICKEY).habits).toHaveLength(3);
});

test('a drill has five puzzles of its idea, the player’s own mistakes first', async () => {
  const club = await withBadGames(1);
  const { habit, id } = club.review;
  await club.core.ideas.practise(MICKEY, habit);
  const titles = [];
  while (club.exercise.legalMoves.length > 0) {
    titles.push(club.exercise.words.title.key);
    club.core.router.owner.giveUp(club.exercise.id);
    expect(club.exercise.answer.idea).toBe(habit);
    await club.core.router.owner.next(club.exercise.id);
  }
  expect(titles).toEqual(titles.toSorted());
  expect([titles.length, titles[0], titles[4]]).toEqual([5, 'puzzle.own-title', 'puzzle.title']);
  expect(club.exercise.words.prompt.values).toEqual({ solved: 0, count: 5 });
  expect(club.record.attempts()).toHaveLength(5);
  await club.core.router.owner.next(club.exercise.id);
  expect(club.review.id).toBe(id);
});
