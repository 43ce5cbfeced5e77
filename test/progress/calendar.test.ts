import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { calendarIn } from '../../electron/progress/calendar.ts';
import { dailyNumber } from '../../shared/daily.ts';
import { PLAIN_RUN } from '../../shared/games/malatro/info.ts';
import { localDay } from '../../shared/record.ts';
import { mergeInto, open } from '../record/helpers.ts';
import { daysAgo, ended, GAME, NOW, playing, puzzleAttempt } from '../record/samples.ts';
import { Club, isDeciding } from '../shell/club.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: NOW, shouldAdvanceTime: true }));
afterEach(() => void vi.useRealTimers());

const dayOf = (days) => localDay(daysAgo(days));
const dailyOf = (days) => ({ daily: dayOf(days), deal: dailyNumber('daily', dayOf(days)) });
const daily = (outcome, days, more) => ended(outcome, { ...dailyOf(days), ...more });

function recordOf(games, attempts = []) {
  const { record } = open();
  record.save(games);
  for (const attempt of attempts) record.addAttempt(puzzleAttempt(attempt));
  return record;
}

describe('the streak', () => {
  const race = { game: 'mille-bornes', options: { rules: 'jamb' } };

  test.each([
    ['takes losses too', [daily('lost', 2), daily('won', 1), daily('lost', 0)], 3, 3],
    ['takes any game', [daily('lost', 1, race), daily('won', 0)], 2, 2],
    ['lives until today is over', [daily('lost', 1), daily('abandoned', 0)], 1, 1],
    ['takes a second attempt', [daily('lost', 1), daily('abandoned', 0), daily('lost', 0)], 2, 2],
    ['ends on an abandoned day', [daily('won', 3), daily('won', 2), daily('abandoned', 1)], 0, 2],
    ['waits past midnight', [daily('lost', 2), playing(dailyOf(1))], 1, 1],
    ['takes no other game', [ended('won')], 0, 0],
    ['takes no late day', [daily('won', 1, { flags: ['late'] }), daily('won', 0)], 1, 1],
    ['lasts a journey west', [daily('won', 0), daily('won', -1)], 2, 2],
  ])('%s', (_, games, current, best) => {
    expect(calendarIn(recordOf(games)).streak).toEqual({ current, best });
  });

  test.each([
    ['the puzzle of the day', { daily: true, solved: false }, 1],
    ['one of your own mistakes', { puzzle: 'a-game@4', difficulty: null }, 1],
    ['no other puzzle', {}, 0],
  ])('takes %s', (_, attempt, current) => {
    expect(calendarIn(recordOf([], [attempt])).streak.current).toBe(current);
  });

  test('is joined by a Merge', async () => {
    const record = recordOf([daily('won', 2), daily('won', 0)]);
    await mergeInto(record, recordOf([], [{ daily: true, day: dayOf(1) }]));
    expect(calendarIn(record).streak).toEqual({ current: 3, best: 3 });
  });
});

describe('a daily deal', () => {
  const dealDaily = (club, day) => club.deal(GAME, undefined, { deal: 'daily', day });

  test('has a slot of its own, and outlasts a restart beside the others', async () => {
    const club = new Club();
    const deals = [
      { deal: 7 },
      { deal: 'long-daily' },
      { deal: 'daily' },
      { deal: 'long-daily', day: dayOf(1) },
    ];
    const ids = deals.map((deal) => {
      expect(club.deal('malatro', PLAIN_RUN, deal)).toBeNull();
      return club.table.id;
    });
    expect(new Set(ids).size).toBe(4);

    await club.restart();
    expect(club.table.id).toBe(ids[3]);
    club.deal('malatro', PLAIN_RUN, deals[1]);
    expect(club.table.id).toBe(ids[1]);
    club.resume('malatro');
    expect(club.table.id).toBe(ids[0]);
    expect(club.statistics('malatro').abandoned).toBe(0);
  });

  test('of a past day is marked as late, and is no first try', async () => {
    const club = new Club();
    dealDaily(club, dayOf(1));
    expect(club.table).toMatchObject({ deal: 20260317, flags: ['late'] });
    await club.playToEnd();
    expect(calendarIn(club.record)).toMatchObject({
      days: { '2026-03-17': 'late' },
      streak: { current: 0, best: 0 },
    });
    expect(club.statistics(GAME)).toMatchObject({ played: 1, daily: { best: 0 } });
  });

  test.each([
    [1, 'kept'],
    [2, 'late'],
  ])('that is finished %i days on leaves its day %s', async (days, state) => {
    const club = new Club();
    dealDaily(club);
    await club.playUntil(isDeciding);
    vi.setSystemTime(daysAgo(-days));
    await club.playToEnd();
    expect(calendarIn(club.record).days).toEqual({ '2026-03-18': state });
  });

  test('of tomorrow is refused', () => {
    expect(dealDaily(new Club(), dayOf(-1))).toMatchObject({ code: 'invalid-options' });
  });
});
