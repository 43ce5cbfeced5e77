import { setTimeout as sleep } from 'node:timers/promises';
import { spawnApp } from '../../support/processes.ts';
import { expect } from '../../support/test.ts';
import { readStored } from './stored.ts';

const LAUNCH_MS = 1000;

/** A kill somewhere in the launch, when the last one's log is being recovered. */
export async function atLaunch({ app, random }) {
  const { child, ended } = spawnApp(app);
  await sleep(random.below(LAUNCH_MS));
  child.kill('SIGKILL');
  expect(await ended).toEqual([null, 'SIGKILL']);
  return { after: readStored(app) };
}
