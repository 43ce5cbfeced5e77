import { ensureBuilt } from './setup/bundle.mjs';
import { ensureElectron, sandboxFlags } from './setup/electron.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { announce, root, run, stop } from './setup/run.mjs';
import { hasDisplay } from './setup/system.mjs';

await ensurePackages();
const electron = ensureElectron();
await ensureBuilt();

if (!hasDisplay) {
  stop('Parlour is built, but there is no display to open it on. Try: xvfb-run -a npm start');
}
announce('Opening Parlour');
run(electron, [root, ...sandboxFlags, ...process.argv.slice(2)]);
