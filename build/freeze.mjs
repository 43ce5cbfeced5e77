import { runScriptWithApp } from './setup/script.mjs';

await runScriptWithApp('test/releases/freeze.ts');
