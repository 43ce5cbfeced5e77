// npm runs this after `npm install` and before it packs Parlour, as it does for a git URL.
import { ensureBuilt } from './setup/bundle.mjs';
import { ensurePackages } from './setup/packages.mjs';

await ensurePackages({ justInstalled: ['install', 'ci'].includes(process.env.npm_command ?? '') });
await ensureBuilt();
