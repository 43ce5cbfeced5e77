// npm run orca [-- arguments for Playwright]
import { runPlaywright } from './setup/playwright.mjs';
import { stop } from './setup/run.mjs';
import { REAL_DESKTOP, SCREEN_READER } from './setup/system.mjs';

if (process.platform !== 'linux') stop('Orca is the screen reader of Linux, and runs only there.');

await runPlaywright('orca', [...REAL_DESKTOP, ...SCREEN_READER], process.argv.slice(2));
