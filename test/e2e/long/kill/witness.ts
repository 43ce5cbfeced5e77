import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { dice } from '../../support/dice.ts';
import { expect } from '../../support/test.ts';

const LONGEST_PLAY_MS = 500;

/** Runs in main. Notes each screen just before it leaves for the window, so none is missed. */
function noteScreens({ BrowserWindow }, file) {
  const { appendFileSync } = process.getBuiltinModule('node:fs');
  const note = (screen) => appendFileSync(file, `${JSON.stringify(screen)}\n`);
  const { webContents } = BrowserWindow.getAllWindows()[0];
  const send = webContents.send.bind(webContents);
  webContents.send = (channel, update) => {
    const screen = update.changes?.screen;
    if (screen?.kind === 'table') {
      const { id, deal, cause, phase, seat, view, log, fresh } = screen;
      note({ id, deal, cause, phase, seat, view, fresh, latest: log.at(-1) });
    }
    if (screen?.kind === 'exercise' && screen.words.next) {
      note({ id: screen.id, game: screen.game, solved: screen.tries[0]?.isRight ?? false });
    }
    send(channel, update);
  };
}

/** The final line may be cut short, and was then never sent. */
function screensIn(file) {
  const lines = fs.readFileSync(file, 'utf8').split('\n').slice(0, -1);
  return lines.map((line) => JSON.parse(line));
}

/** The latest screen of each game or puzzle, in the order in which they came. */
export const lastOfEach = (screens) => [...new Map(screens.map((one) => [one.id, one])).values()];

export const pidOf = (app) => app.electron.evaluate(() => process.pid);

/** From outside, since main may be too busy to be asked. */
export async function strike(app, pid) {
  const closed = app.electron.waitForEvent('close');
  process.kill(pid, 'SIGKILL');
  await closed;
  app.electron = null;
}

/**
 * Sets `player` going in the page, waits until the screens shown are `isUnderWay`, and kills the app
 * at some moment after that. Returns all that was shown.
 */
export async function killWhile(app, random, { player, orders, isUnderWay }) {
  const file = path.join(app.folder, 'shown.jsonl');
  fs.writeFileSync(file, '');
  await app.electron.evaluate(noteScreens, file);
  const pid = await pidOf(app);
  const ownDice = `(${dice})(${random.below(2 ** 32)})`;
  await app.page.evaluate(`void (${player})(${ownDice}, ${JSON.stringify(orders)})`);

  const polling = { message: 'play gets under way', intervals: [40] };
  await expect.poll(() => isUnderWay(screensIn(file)), polling).toBe(true);
  await sleep(random.below(LONGEST_PLAY_MS));
  await strike(app, pid);
  return screensIn(file);
}
