import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import { installed, manifestOf } from '../../../build/setup/run.mjs';

/** Node writes no zip files, and git is needed anyway. */
function zipOf(folder) {
  const git = (...args) => execFileSync('git', args, { cwd: folder, stdio: 'pipe' });
  git('init');
  git('add', '.');
  return git('archive', '--format=zip', String(git('write-tree')).trim());
}

/** Serves `folder` as Electron's release, to an installer that has `env` in its environment. */
export async function serveAsElectron(folder) {
  const zip = zipOf(folder);
  const name = `electron-v${manifestOf(installed('electron')).version}-linux-${process.arch}.zip`;
  const sums = `${createHash('sha256').update(zip).digest('hex')} *${name}\n`;
  const server = http.createServer(({ url }, response) =>
    response.end(url.endsWith(name) ? zip : sums),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const env = {
    ELECTRON_MIRROR: `http://127.0.0.1:${server.address().port}/`,
    electron_use_remote_checksums: '1',
  };
  return { env, close: () => server.close() };
}
