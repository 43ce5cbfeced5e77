import { describe, expect, test } from 'vitest';
import { mergeInto, open, forge, sql } from './helpers.ts';
import { ALL, computerAt, daysAgo, ended, endedWith, guestNamed, NOW } from './samples.ts';
import { OWNER, playing, seatOf } from './samples.ts';

const [ann, bob] = ['Ann', 'Bob'].map(guestNamed);
const [EASY, FOX] = [computerAt('easy'), computerAt('expert', 'fox')];

function withGuests(...guests) {
  const opened = open();
  for (const guest of guests) opened.record.saveGuest(guest);
  return opened;
}

/** Each line has who it is about, and the finishes that there have been. */
function headToHead(record, filter = {}) {
  return record
    .statistics({ ...ALL, ...filter }, NOW)
    .headToHead.map(({ who, finishes }) => [
      who.guest ?? who.character ?? who.level,
      Object.fromEntries(Object.entries(finishes).filter(([, count]) => count > 0)),
    ]);
}

describe('a guest', () => {
  test('is renamed even when the clock has gone back', () => {
    const { record, file } = withGuests(bob, ann);
    sql(file, `UPDATE guests SET named_at = ${Date.now() + 1e9}`);
    record.saveGuest({ ...bob, name: 'Al' });
    expect(record.guests()).toEqual([{ ...bob, name: 'Al' }, ann]);
  });

  test('keeps the later name in a merge, whichever way it goes', async () => {
    const [here, there] = [withGuests(ann), withGuests({ ...ann, name: 'Aa' }, bob)];
    sql(here.file, 'UPDATE guests SET named_at = 1');
    // Saving the name that she has already is no renaming.
    here.record.saveGuest(ann);
    await mergeInto(there.record, here.record);
    await mergeInto(here.record, there.record);
    for (const { record } of [here, there]) {
      expect(record.guests()).toEqual([{ ...ann, name: 'Aa' }, bob]);
    }
  });

  test('made on two computers is one rival, until the names differ', async () => {
    const twin = guestNamed('ANN');
    const [here, there] = [ann, twin].map((guest) => {
      const { record } = withGuests(guest);
      record.save([endedWith([seatOf(guest), EASY], 'won', [[guest.id, 'ahead']])]);
      return record;
    });
    await mergeInto(here, there);
    expect(headToHead(here).map(([, finishes]) => finishes)).toEqual([{ ahead: 2 }]);
    here.saveGuest({ ...twin, name: 'Annie' });
    expect(headToHead(here)).toHaveLength(2);
  });

  test('outlasts Clear only at an unfinished or a remembered table', async () => {
    const cy = guestNamed('Cy');
    const { record } = withGuests(ann, bob, cy);
    const unfinished = playing({ seats: [OWNER, seatOf(ann), EASY, EASY] });
    record.save([unfinished, endedWith([seatOf(bob), EASY], 'won')], { table: [seatOf(cy)] });
    await record.clear();
    expect(record.guests()).toEqual([ann, cy]);
  });
});

describe('the statistics', () => {
  function evening() {
    const opened = withGuests(ann);
    const table = [seatOf(ann), FOX];
    opened.record.save([
      endedWith(
        table,
        'won',
        [
          [ann.id, 'ahead'],
          ['fox', 'ahead'],
        ],
        { endedAt: daysAgo(9) },
      ),
      endedWith(table, 'lost', [
        [ann.id, 'tied'],
        ['fox', 'behind'],
      ]),
      endedWith([EASY, FOX], 'lost', [
        ['easy', 'behind'],
        ['fox', 'lost-with'],
      ]),
      ended('uncounted', { seats: [seatOf(ann), EASY, EASY, EASY], flags: ['guests'] }),
    ]);
    return opened;
  }

  test('have a line for each guest, character and level, under the filter', () => {
    const { record } = evening();
    expect(headToHead(record)).toEqual([
      [ann.id, { ahead: 1, tied: 1 }],
      ['fox', { ahead: 1, behind: 1, 'lost-with': 1 }],
      ['easy', { behind: 1 }],
    ]);
    expect(headToHead(record, { period: 'week' })[0]).toEqual([ann.id, { tied: 1 }]);
  });

  test('can leave out games with guests', () => {
    const { record } = evening();
    const filter = { ...ALL, withoutGuests: true };
    expect(record.statistics(ALL, NOW).played).toBe(3);
    expect(record.statistics(filter, NOW)).toMatchObject({
      played: 1,
      choices: { hasGuests: true, variants: ['3-seats', '4-seats'] },
    });
    expect(record.history(filter, NOW, 0).total).toBe(1);
  });

  test('file a table of mixed levels under neither', () => {
    const { record } = evening();
    expect(record.statistics(ALL, NOW).byLevel).toMatchObject([
      { level: 'expert', played: 2 },
      { level: 'mixed', played: 1 },
    ]);
    expect(record.statistics({ ...ALL, level: 'easy' }, NOW).played).toBe(0);
  });

  test('list who sat at each table, and call none of them watched', () => {
    expect(evening().record.history(ALL, NOW, 0).entries.slice(0, 2)).toMatchObject([
      { outcome: 'uncounted', watched: false, flags: ['guests'], company: [seatOf(ann)] },
      { level: 'mixed', company: [FOX] },
    ]);
  });

  test.each(['{', '7', '[["nobody","ahead"]]', '[["fox","__proto__"]]'])(
    'pass over meetings that read %s, and the games stay readable',
    (text) => {
      const { record, file } = evening();
      forge(file, 'results', () => ({ meetings: text }));
      expect(headToHead(record)).toEqual([]);
      const { entries } = record.history(ALL, NOW, 0);
      expect(entries.filter(({ id }) => record.find(id))).toHaveLength(4);
    },
  );
});
