import { expect, test } from 'vitest';
import { judge } from '../../electron/table/judge.ts';
import { Club } from './club.ts';

const MICKEY = 'mickey-mantle';

async function reviewedGame() {
  const club = new Club();
  club.deal(MICKEY, { computers: 3, first: 0 });
  await club.playToEnd();
  club.host.openReview(club.table.id);
  return club;
}

test.each([
  ['chance', 0.1, 0.01, true],
  ['chance', 0.1, 0.05, false],
  ['chance', 0.005, 0.0001, false],
  ['score', 200, 10, true],
  ['score', 200, 100, false],
  ['score', 5, 0, false],
])('a gap in %s of %d with an error of %d is a mistake: %s', (measure, cost, error, mistake) => {
  const choices = [
    { move: 'best', chance: 0.5, score: 1000, cost: 0, error: 0 },
    { move: 'played', chance: 0.4, score: 800, cost, error },
  ];
  expect(judge(3, 'played', { measure, choices })).toMatchObject({ mistake, chance: 0.4 });
});

test('a review shows every hand, but judges by the player’s view', async () => {
  const club = await reviewedGame();
  await club.until(() => club.shown.review.decision);
  const { view, decision } = club.shown.review;
  expect(view.hands.map((hand) => hand.length)).toEqual([13, 13, 13, 13]);
  expect(decision.view.hands.slice(1)).toEqual([null, null, null]);
});

test('analysis can be cancelled and resumed, and judges each decision once', async () => {
  const club = await reviewedGame();
  club.host.review.cancelAnalysis();
  expect(club.shown.review).toMatchObject({ analysing: false, judgements: [] });

  club.host.review.analyse();
  club.host.review.analyse();
  await club.until(() => !club.shown.review.analysing);
  const { judgements, decisionCount } = club.shown.review;
  expect(judgements).toHaveLength(decisionCount);
  expect(new Set(judgements.map(({ position }) => position)).size).toBe(decisionCount);
});

test('a try from a position is off the record', async () => {
  const club = await reviewedGame();
  club.host.review.goTo(8);
  const { history } = club.shown.review.view;
  club.host.tryFromReview();
  expect(club.table).toMatchObject({ practice: true, view: { history } });
  expect(club.table.view.hands[1]).toBeNull();

  await club.playToEnd();
  expect(club.record.find(club.table.id)).toBeNull();
  expect(club.statistics(MICKEY).played).toBe(1);
});

test('a game in progress cannot be reviewed, as that would show its cards', () => {
  const club = new Club();
  club.deal(MICKEY);
  expect(club.host.openReview(club.table.id)).toMatchObject({ code: 'not-finished' });
});
