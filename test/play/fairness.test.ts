import { describe, expect, test } from 'vitest';
import { ALL, ended } from '../record/samples.ts';
import { Club, isDeciding } from '../shell/club.ts';
import { BEN, DUCK, isChoiceOf, OWNER } from './company.ts';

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
  expect(club.table).toMatchObject({ counts: false, flags: ['demo'] });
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

describe('a game once begun stays begun', () => {
  async function undoAll(club) {
    await club.playUntil(({ log, phase }) => log.length > 6 && phase === 'deciding');
    while (club.table.canUndo) club.type('undo');
    expect(club.table.log).toEqual([]);
  }

  test.each([
    ['every move is undone', undoAll],
    ['Parlour then restarts', (club) => undoAll(club).then(() => club.restart())],
    ['only a hint was taken', (club) => club.type('hint')],
    [
      'its moves no longer replay',
      async (club) => {
        await club.step();
        club.record.save([{ ...club.record.find(club.table.id), moves: ['KS', 'KS'] }]);
        await club.restart();
      },
    ],
  ])('though %s', async (_, play) => {
    const club = new Club();
    club.record.save([ended('won')]);
    club.deal(MICKEY, { computers: 2, first: 0 });
    await play(club);
    expect(club.table.atStake).toBe(true);
    club.act({ type: 'demo', on: true });
    expect(club.statistics(MICKEY)).toMatchObject({ abandoned: 1, streak: { current: 0 } });
  });

  test.each([
    ['the owner', [OWNER, BEN, DUCK, DUCK], true],
    ['a partner', [BEN, DUCK, OWNER, DUCK], true],
    ['a rival', [BEN, OWNER, DUCK, DUCK], false],
  ])('with guests, a move and an Undo by %s agree', async (_, seats, atStake) => {
    const club = new Club();
    club.deal('mille-bornes', { rules: 'standard', players: 4, first: 0 }, { seats });
    await club.playUntil(isChoiceOf(0));
    club.move(club.table.legalMoves.find((move) => move.startsWith('discard')));
    expect(club.table.atStake).toBe(atStake);
    expect(club.act({ type: 'undo' })).toBeNull();
    await club.restart();
    expect(club.table.atStake).toBe(atStake);
  });
});

describe('a daily deal that is left for the demo', () => {
  const leave = (club) => club.act({ type: 'demo', on: true });

  async function atTheDaily() {
    const club = new Club();
    club.record.save([ended('won')]);
    club.deal(MICKEY, undefined, { deal: 'daily' });
    await club.playUntil(isDeciding);
    return club;
  }

  test('before a move spends the first try, and no winning streak', async () => {
    const club = await atTheDaily();
    expect(club.table.glance).toBe('first-try');
    leave(club);
    const figures = {
      played: 1,
      abandoned: 0,
      streak: { current: 1 },
      daily: { today: 'unbegun' },
    };
    expect(club.statistics(MICKEY)).toMatchObject(figures);
    expect(historyOf(club)[0]).toMatchObject({ outcome: 'uncounted', watched: false });

    await club.until(() => club.table.phase === 'over');
    club.deal(MICKEY, undefined, { deal: 'daily' });
    expect(club.table).toMatchObject({ glance: 'later-try', flags: ['seen'] });
  });

  test('after a move is abandoned, though the move was undone', async () => {
    const club = await atTheDaily();
    club.type('r');
    expect(club.type('undo')).toBeNull();
    leave(club);
    const figures = { abandoned: 1, streak: { current: 0 }, daily: { today: 'abandoned' } };
    expect(club.statistics(MICKEY)).toMatchObject(figures);
  });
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
  expect(club.core.reviews.open(club.table.id)).toBeNull();
  expect(club.review.deal).toBe(1);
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
