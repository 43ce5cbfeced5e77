import { expect, test } from 'vitest';
import { ALL } from '../record/samples.ts';
import { Club, isDeciding } from './club.ts';

const MICKEY = 'mickey-mantle';
const historyOf = (club) => club.record.history(ALL, Date.now(), 0).entries;

test('a begun game that is handed to the demo is abandoned, once', async () => {
  const club = new Club();
  club.deal(MICKEY);
  await club.playUntil(({ atStake }) => atStake);
  const { id } = club.table;
  club.act({ type: 'demo', on: true });
  club.act({ type: 'demo', on: false });
  expect(historyOf(club)).toMatchObject([{ id, outcome: 'abandoned' }]);

  await club.restart();
  expect(club.table).toMatchObject({ counts: false, marks: ['demo'] });
  club.act({ type: 'demo', on: true });
  await club.until(() => club.table.phase === 'over');
  expect(historyOf(club).map(({ outcome }) => outcome)).toEqual(['uncounted', 'abandoned']);
  expect(club.statistics(MICKEY)).toMatchObject({ played: 0, abandoned: 1 });
});

test('a game that was not begun goes to the demo for nothing', () => {
  const club = new Club();
  club.deal(MICKEY, { computers: 3, first: 0 });
  club.act({ type: 'demo', on: true });
  expect(historyOf(club)).toEqual([]);
});

test('a daily deal that was rehearsed by its number is assisted, and no first try', async () => {
  const club = new Club();
  club.deal(MICKEY, undefined, { deal: 'daily' });
  const { deal } = club.table;

  const rehearser = new Club();
  rehearser.deal(MICKEY, undefined, { deal, cheats: true });
  rehearser.deal(MICKEY, undefined, { deal: 'daily' });
  await rehearser.playToEnd();
  const daily = { current: 0, today: 'rehearsed' };
  expect(rehearser.statistics(MICKEY)).toMatchObject({ played: 1, assisted: 1, daily });
});

test('the game on the table can be reviewed after Clear', async () => {
  const club = new Club();
  club.deal(MICKEY);
  await club.playUntil(isDeciding);
  club.act({ type: 'concede' });
  await club.record.clear();
  expect(club.host.openReview(club.table.id)).toBeNull();
  expect(club.shown.review.deal).toBe(1);
});

test('a hand scored after a reset counts, though the clock has gone back', async () => {
  const club = new Club();
  club.record.resetHighScore('mille-bornes', Date.now() + 1e10);
  club.deal('mille-bornes');
  await club.playUntil(({ legalMoves }) => legalMoves.includes('next'));
  expect(club.record.highScore('mille-bornes')).toBe(club.table.view.totals[0]);
  club.record.resetHighScore('mille-bornes', Date.now());
  expect(club.record.highScore('mille-bornes')).toBe(0);
});
