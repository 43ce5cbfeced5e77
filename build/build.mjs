import { ensureBuilt } from './setup/bundle.mjs';
import { ensurePackages } from './setup/packages.mjs';

await ensurePackages();
await ensureBuilt();
