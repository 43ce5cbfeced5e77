import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { games } from '../../electron/games/index.ts';
import { copyDatabase } from '../../electron/record/files.ts';
import { replay } from '../../electron/table/replay.ts';
import { infoOf, GAME_IDS } from '../../shared/games/index.ts';
import { dice } from './support/dice.ts';
import { errorLogOf, spawnApp } from './support/processes.ts';
import { recordOf, sql } from './support/record.ts';
import { expect, test } from './support/test.ts';

const KILLS = Number(process.env.PARLOUR_KILLS ?? 20);
const LONGEST_PLAY_MS = 700;
/** Every fifth kill falls somewhere in the launch, when the last one's log is being recovered. */
const LAUNCH_EVERY = 5;

/** Runs in main. Notes each position just before it leaves for the window, so none is missed. */
function witnessPositions({ BrowserWindow }, file) {
  const { appendFileSync } = process.getBuiltinModule('node:fs');
  const { webContents } = BrowserWindow.getAllWindows()[0];
  const send = webContents.send.bind(webContents);
  webContents.send = (channel, update) => {
    const { id, phase, view, log } = update.changes?.table ?? {};
    if (id) appendFileSync(file, `${JSON.stringify({ id, phase, view, latest: log.at(-1) })}\n`);
    send(channel, update);
  };
  return process.pid;
}

/** Runs in the page. Plays flat out, and now and then concedes so that long games end too. */
async function playOn({ newGame, firstDeal }) {
  const { request, onUpdate } = window.parlour;
  let deal = firstDeal;
  const dealNext = () => request('deal', { newGame: { ...newGame, deal: deal++ }, abandon: null });

  onUpdate(({ changes }) => {
    const { id, phase, revision } = changes?.table ?? {};
    if (phase === 'over') dealNext();
    const action = { type: revision % 23 === 0 ? 'concede' : 'random' };
    if (phase === 'deciding') request('act', { id, revision, action });
  });
  const { value: refusal } = await request('resume', newGame.game);
  if (refusal) await dealNext();
}

/** The last position shown of each game. The final line may be cut short, and was never sent. */
function readPositions(file) {
  const lines = fs.readFileSync(file, 'utf8').split('\n').slice(0, -1);
  const positions = lines.map((line) => JSON.parse(line));
  return { count: lines.length, last: new Map(positions.map((one) => [one.id, one])) };
}

/** Reads a copy, so that the app itself has to recover the files as the kill left them. */
function storedGames(app) {
  const copy = path.join(app.folder, 'copy.db');
  copyDatabase(recordOf(app), copy);
  const rows = sql(
    copy,
    `SELECT id, games.game, deal, options, seats, moves, ended, outcome
     FROM games LEFT JOIN results USING (number)`,
  );
  fs.rmSync(copy);
  return rows;
}

function expectKept(shown, row) {
  expect(row, 'a game that was shown is stored').toBeDefined();
  const rules = games[row.game];
  const [options, seats, moves] = [row.options, row.seats, row.moves].map((json) =>
    JSON.parse(json),
  );
  const timeline = replay({ ...row, options, seats, moves });
  const events = timeline.steps.flatMap((step) => step.events);
  if (shown.latest) expect(events[shown.latest.number]).toEqual(shown.latest.event);

  // At most the one move that was being made has been stored and not shown.
  const see = shown.phase === 'over' ? rules.openView : rules.view;
  const { length } = moves;
  const views = [length, length - 1].map((position) => see(timeline.stateAt(position), 0));
  expect(views).toContainEqual(shown.view);
  if (shown.phase === 'over') expect(row.outcome).toMatch(/won|lost/);
}

/** The player deals each number once, so two rows with one number would be one game twice. */
function expectCountedOnce(rows) {
  expect(new Set(rows.map(({ deal }) => deal)).size).toBe(rows.length);
  expect(rows.filter(({ ended, outcome }) => Boolean(ended) !== Boolean(outcome))).toEqual([]);
  expect(rows.filter(({ outcome }) => outcome === 'abandoned')).toEqual([]);
}

async function expectRecovered(app, rows) {
  expect(await app.request('hello')).toMatchObject({ notices: [], trouble: null });
  const standings = (await app.request('lobby')).flatMap((tile) => tile.standings);
  const played = standings.reduce((sum, standing) => sum + standing.played, 0);
  // Computers may have finished the resumed game already.
  expect([0, 1]).toContain(played - rows.filter(({ ended }) => ended).length);
}

test(`${KILLS} kills lose no move that was shown and count no game twice`, async ({
  unlaunched: app,
}) => {
  test.setTimeout(KILLS * 30_000);
  const { below, pick } = dice(Number(process.env.PARLOUR_SEED ?? 1));
  const witness = path.join(app.folder, 'shown.jsonl');
  let [rows, positions, launchMs] = [[], 0, 0];

  for (let kill = 1; kill <= KILLS; kill++) {
    if (kill % LAUNCH_EVERY === 0) {
      const { child, ended } = spawnApp(app);
      await sleep((below(100) / 100) * launchMs);
      child.kill('SIGKILL');
      expect(await ended).toEqual([null, 'SIGKILL']);
    } else {
      const launched = Date.now();
      await app.launch();
      launchMs = Date.now() - launched;
      await expectRecovered(app, rows);
      await app.settings({ speed: 'instant', pace: 'automatic', muted: true });

      fs.writeFileSync(witness, '');
      const pid = await app.electron.evaluate(witnessPositions, witness);
      const game = pick(GAME_IDS);
      const newGame = { game, options: infoOf(game).defaultOptions, level: 'easy', cheats: false };
      await app.page.evaluate(playOn, { newGame, firstDeal: kill * 1000 });

      await expect.poll(() => readPositions(witness).count, { intervals: [20] }).toBeGreaterThan(3);
      await sleep(below(LONGEST_PLAY_MS));
      const closed = app.electron.waitForEvent('close');
      process.kill(pid, 'SIGKILL');
      await closed;
      app.electron = null;
    }

    const before = rows;
    rows = storedGames(app);
    expectCountedOnce(rows);
    const byId = new Map(rows.map((row) => [row.id, row]));
    const finished = before.filter(({ ended }) => ended);
    expect(finished.map(({ id }) => byId.get(id))).toEqual(finished);
    // One assertion for all the rows: Playwright slows down with every one that it records.
    const keepsItsMoves = ({ id, moves }) => byId.get(id).moves.startsWith(moves.slice(0, -1));
    expect(before.filter((row) => !keepsItsMoves(row))).toEqual([]);

    const { count, last } = readPositions(witness);
    for (const shown of last.values()) expectKept(shown, byId.get(shown.id));
    fs.writeFileSync(witness, '');
    positions += count;
    if (kill % 25 === 0 || kill === KILLS) {
      console.log(`${kill} kills: ${positions} positions shown, ${rows.length} games stored`);
    }
  }

  await app.launch();
  await expectRecovered(app, rows);
  expect(fs.existsSync(errorLogOf(app))).toBe(false);
});
