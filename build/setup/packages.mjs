import { announce, run, stop } from './run.mjs';
import { whenChanged } from './stamp.mjs';

function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    stop(`Parlour needs Node 20.19 or later, and this is ${process.version}.`);
  }
}

export async function ensurePackages() {
  checkNode();
  await whenChanged('node_modules/.parlour-stamp', ['package-lock.json'], () => {
    announce('Installing packages');
    // No package needs its install script. Engine warnings are beside the point, as the
    // packages that ask for a newer Node run on Electron's. Windows finds npm only through a shell.
    run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', [], {
      shell: true,
    });
  });
}
