import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { root } from './run.mjs';

/**
 * @param {string} entry a file or folder, relative to the project
 * @returns {string[]}
 */
function filesIn(entry) {
  const location = path.join(root, entry);
  if (!fs.statSync(location).isDirectory()) return [entry];
  const names = fs.readdirSync(location).sort();
  return names.flatMap((name) => filesIn(path.join(entry, name)));
}

/**
 * Does a step unless its inputs are as they were when it last succeeded.
 * @param {string} stamp where the inputs' fingerprint is kept, relative to the project
 * @param {readonly string[]} inputs
 * @param {() => void | Promise<void>} step
 */
export async function whenChanged(stamp, inputs, step) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) {
    hash.update(file).update(fs.readFileSync(path.join(root, file)));
  }
  const fingerprint = hash.digest('hex');
  const stampFile = path.join(root, stamp);
  if (fs.existsSync(stampFile) && fs.readFileSync(stampFile, 'utf8') === fingerprint) return;

  fs.rmSync(stampFile, { force: true });
  await step();
  fs.writeFileSync(stampFile, fingerprint);
}
