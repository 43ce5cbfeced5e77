import { expect } from '../../support/test.ts';
import { closeDialogs } from './controls.ts';

/** How far each measure may rise over half a run, for caches that are still filling. */
const ALLOWANCES = { heapMB: 4, nodes: 5000, listeners: 500, residentMB: 150 };

/**
 * Under Playwright, Chromium keeps a copy of a court card's picture each time that it is loaded,
 * which would pass for a leak. Playwright has no public way to turn that off.
 */
export function dropNetworkLog(page) {
  const { _client } = page._connection.toImpl(page).delegate._mainFrameSession;
  return _client.send('Network.disable');
}

async function measurePage(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { heapMB: usedSize / 1e6, nodes, listeners: jsEventListeners };
}

function measureMain({ app }) {
  process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
  process.getBuiltinModule('node:vm').runInNewContext('gc')();
  const resident = app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize, 0);
  return { heapMB: process.memoryUsage().heapUsed / 1e6, residentMB: resident / 1000 };
}

/** After a collection, and always on the home screen, so that like is compared with like. */
export async function measureMemory(app, statistics) {
  await app.request('home');
  await closeDialogs(app.page);
  await app.page.locator('main .tiles').waitFor();
  const parts = {
    table: await measurePage(app.page),
    statistics: await measurePage(statistics),
    main: await app.electron.evaluate(measureMain),
  };
  return Object.fromEntries(
    Object.entries(parts).flatMap(([part, measures]) =>
      Object.entries(measures).map(([name, value]) => [`${part} ${name}`, +value.toFixed(1)]),
    ),
  );
}

/** A leak lifts the floor: the least of the last three samples, over that of three half a run ago. */
export function expectNoSteadyGrowth(samples) {
  const half = Math.floor(samples.length / 2);
  for (const measure of Object.keys(samples[0])) {
    const floor = (some) => Math.min(...some.slice(-3).map((sample) => sample[measure]));
    const growth = floor(samples) - floor(samples.slice(0, half));
    expect(growth, `growth in ${measure}`).toBeLessThan(ALLOWANCES[measure.split(' ')[1]]);
  }
}
