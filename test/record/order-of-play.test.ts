import { expect, test } from 'vitest';
import { mergeInto, open } from './helpers.ts';
import { ALL, daysAgo, ended, NOW } from './samples.ts';

const streakIn = (record) => record.statistics(ALL, NOW).streak;

/** Each game is an outcome, and how many days ago the clock said that it ended. */
function played(...games) {
  const { record } = open();
  for (const [outcome, days] of games) record.save([ended(outcome, { endedAt: daysAgo(days) })]);
  return record;
}

test.each([
  ['years behind', 4000],
  ['years ahead', -4000],
  ['a few days ahead', 2],
])('a loss under a clock that is %s ends the streak that it ended', async (_, wrong) => {
  const record = played(['won', 9], ['won', 8], ['won', 7], ['lost', wrong], ['won', 5]);
  expect(streakIn(record)).toEqual({ current: 1, best: 3 });

  const elsewhere = open().record;
  await mergeInto(elsewhere, record);
  elsewhere.save([ended('won', { endedAt: daysAgo(4) })]);
  expect(streakIn(elsewhere)).toEqual({ current: 2, best: 3 });
});

test('two computers’ games take turns by their times, whichever is merged into which', async () => {
  const here = played(['won', 9], ['won', 7], ['won', 5]);
  const there = played(['lost', 8], ['won', 6]);
  await mergeInto(here, there);
  await mergeInto(there, here);
  expect([here, there].map(streakIn)).toEqual(Array(2).fill({ current: 3, best: 3 }));
});
