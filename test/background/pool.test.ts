import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { Pool } from '../../electron/background/pool.ts';

/** Each task waits at its gate, and then answers with its label. */
const GATED = `
  const { parentPort } = require('node:worker_threads');
  parentPort.on('message', ({ input: { gate, label } }) => {
    if (label === 'throws') throw new Error('It threw');
    if (gate) Atomics.wait(gate, 0, 0);
    parentPort.postMessage(label);
  });`;

function setUp() {
  const workers = [];
  const pool = new Pool(
    () => workers[workers.push(new Worker(GATED, { eval: true, execArgv: [] })) - 1],
  );
  onTestFinished(() =>
    Promise.all(workers.map((worker) => worker.removeAllListeners().terminate())),
  );
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const answers = [];
  const run = async (group, label, isGated = false) =>
    answers.push(await group.run({ name: 'gated' }, { label, gate: isGated && gate }));
  function openGate() {
    Atomics.store(gate, 0, 1);
    Atomics.notify(gate, 0);
  }
  return { pool, workers, answers, run, openGate };
}

test('urgent work does not wait for lesser work', async () => {
  const { pool, answers, run, openGate } = setUp();
  const slow = [run(pool.group('idle'), 'idle', true), run(pool.group('soon'), 'soon', true)];
  await run(pool.group('now'), 'now');
  expect(answers).toEqual(['now']);
  openGate();
  await Promise.all(slow);
});

test('idle work does not start while the player is waiting', async () => {
  const { pool, workers, answers, run, openGate } = setUp();
  const both = [run(pool.group('now'), 'now', true), run(pool.group('idle'), 'idle')];
  expect(workers).toHaveLength(1);
  openGate();
  await Promise.all(both);
  expect(answers).toEqual(['now', 'idle']);
});

test('a group is cancelled whole, and the tasks of another go on', async () => {
  const { pool, answers, run } = setUp();
  const [left, kept] = [pool.group('now'), pool.group('now')];
  void run(left, 'running', true);
  void run(left, 'queued');
  const last = run(kept, 'kept');
  left.cancel();
  await last;
  expect(answers).toEqual(['kept']);
});

test('a task that keeps failing is rejected, and holds up no other', async () => {
  const { pool, answers, run } = setUp();
  const group = pool.group('soon');
  const [failing, next] = [run(group, 'throws'), run(group, 'next')];
  await expect(failing).rejects.toThrow('It threw');
  await next;
  expect(answers).toEqual(['next']);
});
