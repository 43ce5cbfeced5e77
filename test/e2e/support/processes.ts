import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { sandboxFlags } from '../../../build/setup/electron.mjs';
import { root } from '../../../build/setup/run.mjs';
import { electronBinary } from './record.ts';

/** Starts the app on its folder with nothing attached. `ended` gives its exit code and signal. */
export function spawnApp(app, program = electronBinary) {
  const args = [root, `--user-data-dir=${app.folder}`, '--lang=en', ...sandboxFlags];
  const child = spawn(program, args, { stdio: 'ignore' });
  return { child, ended: once(child, 'exit') };
}

export const errorLogOf = (app) => `${app.folder}/errors.log`;
