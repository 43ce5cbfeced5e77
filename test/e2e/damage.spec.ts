import fs from 'node:fs';
import path from 'node:path';
import { malatro } from '../../electron/games/malatro/index.ts';
import { ended, playing } from '../record/samples.ts';
import { violationsOn } from './support/axe.ts';
import { aboutToWin } from './support/career-scenes.ts';
import { SMALLEST } from './support/fitting.ts';
import {
  beginGame,
  concede,
  expectFigures,
  expectPosition,
  forge,
  noticesOn,
  recordOf,
  sql,
  store,
} from './support/record.ts';
import { expect, test } from './support/test.ts';

test('a damaged record is set aside, and the newest backup takes its place', async ({ app }) => {
  await beginGame(app);
  await concede(app);
  const table = await beginGame(app, 2);
  await app.quit();
  const damaged = fs.readFileSync(recordOf(app)).fill('junk', 4096);
  fs.writeFileSync(recordOf(app), damaged);

  await app.launch();
  await expect(noticesOn(app.page)).toContainText(/was damaged.*the backup of.*has 1 game/);
  const [, keptAs] = (await noticesOn(app.page).innerText()).match(/kept as (.*\.db)/);
  expect(fs.readFileSync(keptAs).equals(damaged)).toBe(true);
  await expect(app.dialog).toHaveCount(0);
  await expectPosition(app, table);
  await expectFigures(await app.openStatistics(), { Played: 1 });

  await app.button('Dismiss').click();
  await expect(noticesOn(app.page)).toBeEmpty();
});

test('the sweep mends a Run that has lost a page of its row, and names it', async ({
  unlaunched: app,
}) => {
  const { run, move } = aboutToWin();
  const { state } = malatro.play(run.state, move);
  store(app, [ended('won', { ...run, moves: [...run.moves, move], state })]);
  fs.rmSync(path.join(app.folder, 'backups'), { recursive: true });
  const file = recordOf(app);
  const overflows = `FROM dbstat WHERE name = 'games' AND pagetype = 'overflow' ORDER BY path`;
  const { pgoffset, pgsize } = sql(file, `SELECT pgoffset, pgsize ${overflows}`).at(-1);
  fs.writeFileSync(file, fs.readFileSync(file).fill(0, pgoffset, pgoffset + pgsize));
  expect(sql(file, 'PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);

  await app.launch();
  await expect(noticesOn(app.page).getByRole('paragraph')).toHaveText([
    /no move lost: Malatro No.\s1\./,
  ]);
  expect(JSON.parse(sql(file, 'SELECT state FROM games')[0].state)).toEqual(state);
});

test('a long notice can be read to its end by keyboard', async ({ unlaunched: app }) => {
  store(
    app,
    Array.from({ length: 40 }, (_, deal) => ended('won', { deal: 1_000_000_000 + deal })),
  );
  fs.rmSync(path.join(app.folder, 'backups'), { recursive: true });
  sql(recordOf(app), `UPDATE games SET moves = 'junk', state = iif(deal % 2, 'junk', state)`);
  await app.launch();
  await app.settings({ textSize: 'largest' });
  await app.resize(...SMALLEST);
  const text = noticesOn(app.page).getByRole('paragraph');
  await expect(text).toContainText(/Only the result is left of Mickey Mantle.*and 8 more/);
  const unread = () => text.evaluate((one) => one.scrollHeight - one.scrollTop - one.clientHeight);
  expect(await unread()).toBeGreaterThan(1);
  await app.button('Dismiss').press('Shift+Tab');
  await expect(text).toBeFocused();
  await app.page.keyboard.press('End');
  await expect.poll(unread).toBeLessThanOrEqual(1);
  expect(await violationsOn(app.page)).toEqual([]);
});

test('unreadable saved games take neither the others nor the statistics', async ({ app }) => {
  const table = await beginGame(app);
  await app.quit();
  const cut = playing({ game: 'malatro', options: { mode: 'classic' } });
  store(app, [
    ended('won'),
    playing({ game: 'mille-bornes', options: { rules: 'jamb' }, moves: ['no such move'] }),
    cut,
  ]);
  forge(app, cut.id, { state: '{"cut' });

  await app.launch();
  await expectPosition(app, table);
  await app.menu('Home');
  await expect(noticesOn(app.page)).toContainText(/set aside: Malatro No.\s42/);
  await expect(noticesOn(app.page)).toContainText(/set aside: Mille Bornes No.\s42/);
  await expect(app.page.getByRole('button', { name: /^Continue/ })).toHaveCount(1);
  await expectFigures(await app.openStatistics(), { Played: 1, Won: 1 });
  expect(sql(recordOf(app), 'SELECT id FROM games')).toHaveLength(4);
});
