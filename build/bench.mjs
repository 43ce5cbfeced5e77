// npm run bench [-- [--quick] [names of benchmarks]]
import { runScriptWithApp } from './setup/script.mjs';

await runScriptWithApp('test/bench/index.ts');
