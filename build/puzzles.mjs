// npm run puzzles [-- [game] [count]]: finds each game's puzzles afresh.
import { asNode, ensureElectron } from './setup/electron.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { run } from './setup/run.mjs';

await ensurePackages();
run(ensureElectron(), ['test/learn/puzzles/write.ts', ...process.argv.slice(2)], asNode());
