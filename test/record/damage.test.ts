import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { MIGRATIONS } from '../../electron/record/store/migrations.ts';
import {
  backupsIn,
  copyAsKilled,
  fileIn,
  garble,
  newFolder,
  open,
  openAndSweep,
  overwrite,
  playAndQuit,
  playedIn,
  refusal,
  resultsIn,
  sql,
  wins,
  restore,
} from './helpers.ts';
import { ALL, ended, GAME, NOW, playing } from './samples.ts';

const DAMAGE = {
  'no length': (file) => fs.truncateSync(file, 0),
  'a garbage header': (file) => overwrite(file, 0, 100),
  'half cut off': (file) => fs.truncateSync(file, 20_480),
  'its last byte cut off': (file) => fs.truncateSync(file, fs.statSync(file).size - 1),
  'a garbled page': (file) => garble(file, 'results'),
  'a garbled schema': (file) => overwrite(file, 100, 3996),
  'a table missing': (file) => sql(file, 'DROP TABLE settings'),
  "another program's mark": (file) => sql(file, 'PRAGMA application_id = 7'),
};

describe('at opening', () => {
  test.each(Object.keys(DAMAGE))(
    'a file with %s is rebuilt with the newest backup',
    async (name) => {
      const { folder, file } = await playAndQuit(2);
      await playAndQuit(3, folder);
      DAMAGE[name](file);
      const damaged = fs.readFileSync(file);

      const { record, heard } = await openAndSweep(folder);
      expect(heard.notices).toMatchObject([{ code: 'damaged' }]);
      expect(fs.readFileSync(heard.notices[0].keptAs).equals(damaged)).toBe(true);
      record.save(wins(1));
      expect(resultsIn(file)).toBe(6);
    },
  );

  test.each([
    ['a quit', (record) => record.close()],
    ['a kill', () => null],
  ])('no byte of the header can be changed after %s so that a game is lost', async (_, stop) => {
    const first = open();
    const game = playing();
    first.record.save(wins(2));
    first.record.save([game]);
    await stop(first.record);
    // A higher format in the last byte of its field is what a newer release writes.
    for (const place of [...Array(100).keys()].filter((one) => one !== 63)) {
      const folder = copyAsKilled(first.folder);
      overwrite(fileIn(folder), place, 1, fs.readFileSync(first.file)[place] ^ 0xff);
      const { record } = open(folder);
      record.save(wins(1));
      const found = [record.trouble, playedIn(record), record.inProgress(GAME)];
      expect([place, ...found]).toEqual([place, null, 3, game]);
      await record.close();
    }
  });

  test('a missing file is restored from its backups', async () => {
    const { folder, file } = await playAndQuit(2);
    fs.rmSync(file);
    const { record, heard } = open(folder);
    expect(heard.notices).toMatchObject([{ code: 'missing' }]);
    expect(playedIn(record)).toBe(2);
  });

  test('damaged backups give what they can, and a newer one is passed over', async () => {
    const { folder, file } = await playAndQuit(1);
    for (let quit = 0; quit < 3; quit++) await playAndQuit(1, folder);
    const [, second, third, fourth] = backupsIn(folder);
    garble(fourth, 'games');
    fs.truncateSync(third, 5000);
    sql(second, 'PRAGMA user_version = 99');
    fs.writeFileSync(file, 'ruined');
    const { record } = open(folder);
    const { entries } = record.history(ALL, NOW, 0);
    expect([entries.length, entries.filter(({ id }) => record.find(id)).length]).toEqual([4, 1]);
  });

  test('with no good backup the record starts empty, and each damaged file is kept', async () => {
    const folder = newFolder();
    const kept = [];
    for (const contents of ['first', 'second']) {
      fs.rmSync(path.join(folder, 'backups'), { recursive: true, force: true });
      fs.writeFileSync(fileIn(folder), contents);
      const { record, heard } = open(folder);
      expect(heard.notices).toMatchObject([
        { code: 'damaged', has: 0, mayLack: true, backupTime: null },
      ]);
      expect(record.trouble).toBeNull();
      kept.push(heard.notices[0].keptAs);
      await record.close();
    }
    expect(kept.map((file) => fs.readFileSync(file, 'utf8'))).toEqual(['first', 'second']);
  });

  test.each([
    ['an empty', (file) => fs.truncateSync(file, 0)],
    ['a garbled', (file) => overwrite(file, 0, fs.statSync(file).size)],
  ])('the log of %s file is set aside with it', (_, damage) => {
    const killed = open();
    killed.record.save([playing()]);
    const folder = copyAsKilled(killed.folder);
    const log = fs.readFileSync(`${fileIn(folder)}-wal`);
    damage(fileIn(folder));

    const { record, heard } = open(folder);
    expect(fs.readFileSync(`${heard.notices[0].keptAs}-wal`).equals(log)).toBe(true);
    expect(playedIn(record)).toBe(0);
  });
});

describe('before the sweep has found it', () => {
  async function openGarbled(table) {
    const first = open();
    first.record.save(wins(9));
    await first.record.close();
    garble(first.file, table);
    const opened = open(first.folder);
    expect(opened.heard.notices).toEqual([]);
    return opened;
  }

  test('damage met by a read keeps what was played since the backup', async () => {
    const { record, heard, folder } = await openGarbled('games_by_day');
    const game = playing();
    record.save([ended('won'), game]);
    expect(record.dailyGames(GAME)).toEqual([]);
    expect(heard.notices).toMatchObject([{ code: 'damaged' }]);

    const later = open(copyAsKilled(folder)).record;
    expect(later.inProgress(GAME)).toEqual(game);
    expect(playedIn(later)).toBe(10);
  });

  test('damage met by a save does not lose that save', async () => {
    const { record, heard } = await openGarbled('games_by_deal');
    const game = playing();
    record.save([game]);
    expect(heard).toMatchObject({ notices: [{ code: 'damaged' }], changes: 1 });
    expect(record.trouble).toBeNull();
    expect(record.inProgress(GAME)).toEqual(game);
  });

  test('the statistics answer from the backup', async () => {
    const { record } = await openGarbled('results');
    expect(playedIn(record)).toBe(9);
  });

  test('a quit does not put the damage among the backups', async () => {
    const { record, folder } = await openGarbled('games_by_day');
    await record.close();
    expect(backupsIn(folder).map((file) => sql(file, 'PRAGMA integrity_check'))).toEqual(['ok']);
  });

  test('a good file can still be restored', async () => {
    const { record } = await openGarbled('results');
    expect(restore(record, (await playAndQuit(2)).file)).toEqual({ ok: true });
    expect(playedIn(record)).toBe(2);
  });
});

describe("a newer release's record", () => {
  async function expectUntouched(folder, parts) {
    const contents = () => parts.map((part) => fs.readFileSync(fileIn(folder) + part, 'hex'));
    const before = contents();
    const backups = backupsIn(folder);

    const { record, heard } = open(folder);
    const game = playing();
    record.save([ended('won'), game], { pace: 1 });
    expect(record.trouble).toEqual({ code: 'newer-release' });
    expect(record.inProgress(GAME)).toEqual(game);
    expect(playedIn(record)).toBe(1);

    const elsewhere = path.join(newFolder(), 'copy');
    expect(await record.clear()).toEqual(refusal('newer-release'));
    expect(await record.backUpTo(elsewhere)).toEqual(refusal('newer-release'));
    expect(await record.exportCsv(ALL, NOW, elsewhere)).toEqual(refusal('newer-release'));
    expect(restore(record, (await playAndQuit(1)).file)).toEqual(refusal('newer-release'));
    await record.close();

    expect(contents()).toEqual(before);
    expect(backupsIn(folder)).toEqual(backups);
    expect(heard.notices).toEqual([]);
  }

  test('is left untouched, and what is played waits beside it', async () => {
    const { folder, file } = await playAndQuit(3);
    sql(file, 'PRAGMA user_version = 99');
    await expectUntouched(folder, ['']);
    expect(fs.readdirSync(folder).sort()).toEqual(['backups', 'parlour-waiting.db', 'parlour.db']);

    sql(file, `PRAGMA user_version = ${MIGRATIONS.length}`);
    const { record } = open(folder);
    expect([playedIn(record), record.inProgress(GAME).moves]).toEqual([4, playing().moves]);
  });

  test('is left untouched when only its log says that it is newer', async () => {
    const { folder, file } = open();
    sql(file, 'PRAGMA user_version = 99');
    await expectUntouched(copyAsKilled(folder), ['', '-wal']);
  });
});
