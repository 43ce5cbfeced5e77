import fs from 'node:fs';
import { electronBinary } from './record.ts';
import { expect, test } from './test.ts';

const ACTIVITY = /^(URL_REQUEST|REQUEST_|HOST_RESOLVER|DNS_TRANS|TCP_|UDP_|SOCKET_|WEBSOCKET)/;

const logFile = () => test.info().outputPath('net-log.json');

/** Without Playwright's own switches, which would silence the engine on the app's behalf. */
export async function launchWithNetLog(app) {
  await app.launch({ executablePath: electronBinary, args: [`--log-net-log=${logFile()}`] });
}

/** From a session of the test's own, which the app has not locked down. */
export async function fetchUnguarded(app, url) {
  await app.electron.evaluate(async ({ session }, address) => {
    await session.fromPartition('control').fetch(address);
  }, url);
}

/** The log is unfinished JSON: a line of constants, one that opens a list, then an event a line. */
function activitySoFar() {
  const wholeLines = fs.readFileSync(logFile(), 'utf8').split('\n').slice(0, -1);
  const [head, , ...events] = wholeLines.map((line) => line.replace(/,$/, ''));
  if (!head) return [];
  const { logEventTypes } = JSON.parse(`${head}}`).constants;
  const names = new Map(Object.entries(logEventTypes).map(([name, id]) => [id, name]));
  return events
    .map((line) => JSON.parse(line))
    .map(({ type, params }) => `${names.get(type)} ${JSON.stringify(params ?? {})}`)
    .filter((event) => ACTIVITY.test(event));
}

/** Lets the app do all that it does on quitting, short of ending its process. */
async function quitShortOfExit(app) {
  await app.electron.evaluate(
    ({ app }) =>
      new Promise((resolve) => {
        app.exit = resolve;
        app.quit();
      }),
  );
}

/**
 * Quits, and gives every request, name look-up and socket since the launch. The engine logs in
 * batches and may drop the last at exit, so requests to `endUrl` push it out and mark the end.
 */
export async function activityUntilQuit(app, endUrl) {
  const placeOfEnd = () => activitySoFar().findIndex((event) => event.includes(endUrl));
  await quitShortOfExit(app);
  try {
    await expect(async () => {
      await fetchUnguarded(app, endUrl);
      expect(placeOfEnd()).not.toBe(-1);
    }).toPass({ timeout: 20_000 });
    return activitySoFar().slice(0, placeOfEnd());
  } finally {
    await app.kill();
  }
}
