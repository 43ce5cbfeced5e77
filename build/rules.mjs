// npm run rules: writes the lists of pieces on Malatro's rules pages afresh.
import { asNode, ensureElectron } from './setup/electron.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { run } from './setup/run.mjs';

await ensurePackages();
run(ensureElectron(), ['test/games/malatro/write-rules.ts'], asNode());
