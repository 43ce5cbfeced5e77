import { runScriptWithApp } from './setup/script.mjs';

await runScriptWithApp('test/screenshots.ts');
