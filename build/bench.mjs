// npm run bench [-- [--quick] [names of benchmarks]]
import { ensureBuilt } from './setup/bundle.mjs';
import { asNode, ensureElectron } from './setup/electron.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { runWithDisplay } from './setup/system.mjs';

await ensurePackages();
const electron = ensureElectron();
await ensureBuilt();
runWithDisplay(electron, ['test/bench/index.ts', ...process.argv.slice(2)], asNode());
