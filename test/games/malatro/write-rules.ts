import fs from 'node:fs';
import { PAGES, refreshed } from './rules-page.ts';

for (const { file, lists } of PAGES) {
  fs.writeFileSync(file, refreshed(fs.readFileSync(file, 'utf8'), lists));
}
