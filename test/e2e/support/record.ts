import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { asNode } from '../../../build/setup/electron.mjs';
import { root } from '../../../build/setup/run.mjs';
import { expect } from './test.ts';

export const electronBinary = createRequire(import.meta.url)('electron');

export const recordOf = (app) => path.join(app.folder, 'parlour.db');

const TASKS = ['--no-warnings', path.join(root, 'test/e2e/support/record-tasks.ts')];

/** SQLite needs Electron's Node, which need not be the one that runs these tests. */
function onElectronsNode(task, input) {
  const options = { ...asNode(), input: JSON.stringify(input), maxBuffer: Infinity };
  return JSON.parse(execFileSync(electronBinary, [...TASKS, task], options));
}

/** Runs one statement on a file, as another program would. Returns a query's rows. */
export const sql = (file, statement) => onElectronsNode('sql', { file, statement });

/** Changes a game's row and its checksums, as if the record itself had written it. */
export const forge = (app, id, changes) =>
  onElectronsNode('forge', { file: recordOf(app), id, changes });

/** Runs a scene while another program is in the middle of writing to the record. */
export async function whileLocked(app, scene) {
  const holder = spawn(electronBinary, [...TASKS, 'lock'], { ...asNode(), stdio: 'pipe' });
  const ended = once(holder, 'exit');
  holder.stdin.end(JSON.stringify({ file: recordOf(app) }));
  try {
    await once(holder.stdout, 'data');
    await scene();
  } finally {
    holder.kill();
    await ended;
  }
}

/** Stores games as an earlier run would have, clean quit and backup included. */
export const store = (app, games, more) =>
  onElectronsNode('store', { folder: app.folder, games, ...more });

export const resultsIn = (file) => sql(file, 'SELECT outcome FROM results').length;

export function backupsOf(app, kind) {
  const shelf = path.join(app.folder, 'backups');
  if (!fs.existsSync(shelf)) return [];
  const names = fs.readdirSync(shelf).filter((name) => name.endsWith(`${kind}.db`));
  return names.sort().map((name) => path.join(shelf, name));
}

/** The native file pickers cannot be driven, so they answer with this path. Null cancels. */
export async function pickFile(app, file) {
  await app.electron.evaluate(({ dialog }, filePath) => {
    const canceled = filePath === null;
    dialog.showSaveDialog = async () => ({ canceled, filePath });
    dialog.showOpenDialog = async () => ({ canceled, filePaths: [filePath] });
  }, file);
}

export const noticesOn = (page) => page.getByRole('region', { name: 'Notices' });

/** Waits for the statistics window to show these figures, such as `{ Played: 3 }`. */
export async function expectFigures(page, figures) {
  for (const [label, value] of Object.entries(figures)) {
    const line = new RegExp(`^${label} ${value}$`, 'm');
    await expect.poll(() => page.getByRole('main').innerText()).toMatch(line);
  }
}

/** Deals Mickey Mantle and makes the player's first move. Returns the table that follows. */
export async function beginGame(app, deal = 1) {
  await app.deal('mickey-mantle', { computers: 3, first: 0 }, { deal });
  while ((await app.settled()).phase !== 'deciding') await app.type('');
  await app.type('r');
  await expect.poll(async () => (await app.table()).canUndo).toBe(true);
  return app.settled();
}

export async function concede(app) {
  await app.menu('Concede');
  // Two of these in a row would be taken for a double click, were they the pointer's.
  await app.button('Concede').dispatchEvent('click');
  await expect(app.button('Play again')).toBeVisible();
}

/** The same game at the same position, drawn on the screen. */
export async function expectPosition(app, { id, view, log }) {
  await expect(app.moveBox).toBeVisible();
  expect(await app.settled()).toMatchObject({ id, view, log });
}
