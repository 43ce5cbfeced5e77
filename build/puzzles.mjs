// npm run puzzles [-- game]: judges the puzzles afresh, and finds more where an idea has too few.
import { asNode, ensureElectron } from './setup/electron.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { run } from './setup/run.mjs';

await ensurePackages();
run(ensureElectron(), ['test/learn/puzzles/write.ts', ...process.argv.slice(2)], asNode());
