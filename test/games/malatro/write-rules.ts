import fs from 'node:fs';
import { useLanguage } from '../../../shared/words/index.ts';
import '../../words/english.ts';
import { PAGES, refreshed } from './rules-page.ts';

for (const { tag, file, lists } of PAGES) {
  await useLanguage(tag);
  fs.writeFileSync(file, refreshed(fs.readFileSync(file, 'utf8'), lists()));
}
