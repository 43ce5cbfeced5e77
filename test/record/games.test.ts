import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { copyAsKilled, forge, newFolder, open, playedIn, sql } from './helpers.ts';
import { ALL, ended, GAME, NOW, playing } from './samples.ts';

describe('saving', () => {
  test('a first launch makes the folder and an empty record, and says nothing', () => {
    const { record, file, heard } = open(path.join(newFolder(), 'not', 'yet'));
    expect(fs.existsSync(file)).toBe(true);
    expect(record.trouble).toBeNull();
    expect(record.inProgress(GAME)).toBeNull();
    expect(heard).toEqual({ notices: [], changes: 0 });
  });

  test('games and settings are on disk when save returns', () => {
    const { record, folder } = open();
    const finished = ended('lost', { score: 2.5, flags: ['undo', 'seen'], daily: '2026-03-18' });
    const current = playing({ level: 'expert', deal: 4294967295 });
    record.save([finished, current], { pace: { auto: true } });

    const later = open(copyAsKilled(folder)).record;
    expect(later.inProgress(GAME)).toEqual(current);
    expect(later.find(finished.id)).toEqual(finished);
    expect(later.find('no such game')).toBeNull();
    expect(later.setting('pace')).toEqual({ auto: true });
  });

  test('a game counts once, however often it is saved, and stays finished', () => {
    const { record } = open();
    const game = playing();
    record.save([game]);
    record.save([ended('won', { id: game.id })]);
    record.save([ended('won', { id: game.id, endedAt: NOW + 5 })]);
    record.save([game]);
    expect(record.standings(GAME)).toEqual([{ variant: null, played: 1, won: 1 }]);
    expect(record.inProgress(GAME)).toBeNull();
  });

  test('a result is a change, and a move or a setting is not', () => {
    const { record, heard } = open();
    record.save([playing()], { sound: false });
    expect(heard.changes).toBe(0);
    record.save([ended('abandoned')]);
    expect(heard.changes).toBe(1);
  });

  test('a save that could not be read back is refused whole, and holds up no other', () => {
    const { record, heard } = open();
    record.save([ended('won'), ended('lost', { score: NaN })]);
    record.saveSetting('count', 1n);
    record.save([ended('won')]);
    expect(heard.notices.map(({ code }) => code)).toEqual(['unsavable', 'unsavable']);
    expect(record.trouble).toBeNull();
    expect(playedIn(record)).toBe(1);
  });

  test('a deal has been seen once any game was dealt from it', () => {
    const { record } = open();
    record.save([ended('uncounted', { deal: 1 }), playing({ deal: 2 })]);
    expect([1, 2, 3].map((deal) => record.hasSeenDeal(GAME, deal))).toEqual([true, true, false]);
  });

  test('a setting that is unset or removed is undefined', () => {
    const { record } = open();
    record.save([], { removed: 1, empty: null });
    record.saveSetting('removed', undefined);
    const values = ['unset', 'removed', 'empty'].map((key) => record.setting(key));
    expect(values).toEqual([undefined, undefined, null]);
  });

  test('a closed record stays closed, without throwing', async () => {
    const { record, folder } = open();
    await record.close();
    record.save([ended('won')]);
    expect(record.inProgress(GAME)).toBeNull();
    expect((await record.clear()).ok).toBe(false);
    expect(fs.readdirSync(folder).sort()).toEqual(['backups', 'parlour.db']);
  });
});

describe('an unreadable game', () => {
  const notice = { code: 'unreadable-game', game: GAME, deal: 42, fate: 'lost' };

  test.each([{ state: '{"cut' }, { moves: '[7]' }, { options: '{"computers":9}' }, { marks: 'x' }])(
    'that was written with %o is kept, set aside and reported once',
    (damage) => {
      const { record, file, heard } = open();
      const other = ended('won');
      record.save([other, playing()]);
      forge(file, 'games', (row) => (row.ended ? {} : damage));

      expect(record.inProgress(GAME)).toBeNull();
      expect(record.inProgress(GAME)).toBeNull();
      expect(heard.notices).toEqual([notice]);
      expect(record.find(other.id)).toEqual(other);
      expect(sql(file, 'SELECT count(*) FROM games')).toBe(2);
    },
  );

  test('that does not replay keeps its result', () => {
    const { record, heard } = open();
    const game = ended('won');
    record.save([game]);
    record.setAside(game.id);
    record.setAside('no such game');
    expect(heard.notices).toEqual([notice]);
    expect(record.find(game.id)).toBeNull();
    expect(playedIn(record)).toBe(1);
    expect(record.history(ALL, NOW, 0).entries).toMatchObject([{ id: game.id }]);
  });

  test('gives a damaged result back to the statistics', () => {
    const { record, file } = open();
    record.save([1, 2, 4].map((score) => ended('lost', { score })));
    sql(file, `UPDATE results SET tallies = '{"cards' WHERE score = 2`);
    expect(record.statistics(ALL, NOW)).toMatchObject({
      played: 3,
      figures: [{ value: 7 }, { value: 7 / 3 }],
    });
  });

  test('leaves a figure unknown, not too low', () => {
    const { record, file } = open();
    record.save([1, 2, 4].map((score) => ended('lost', { score })));
    forge(file, 'results', ({ score }) => (score === 2 ? { tallies: 'null' } : {}));
    expect(record.statistics(ALL, NOW)).toMatchObject({
      played: 3,
      figures: [{ value: 'unknown' }, { value: 'unknown' }],
    });
  });
});
