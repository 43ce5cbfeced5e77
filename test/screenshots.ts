// Retakes the README's pictures from the real app: npm run screenshots
import fs from 'node:fs';
import path from 'node:path';
import { malatro } from '../electron/games/malatro/index.ts';
import { App } from './e2e/support/app.ts';
import { decidingAfter, playUntil, showHint } from './e2e/support/scenes.ts';

const FOLDER = path.join(import.meta.dirname, '..', 'docs', 'pictures');

const PICTURES = {
  async 'mickey-mantle'(app) {
    await app.deal('mickey-mantle', { computers: 3 }, { deal: 11, level: 'normal' });
    await playUntil(app, (table) => decidingAfter(20)(table) && table.legalMoves.length > 1);
    await showHint(app);
  },
  async 'mille-bornes'(app) {
    await app.deal('mille-bornes', { rules: 'jamb' }, { deal: 12, level: 'normal' });
    const isRacing = ({ cars }) =>
      cars.every(({ miles }) => miles >= 200) && cars.some(({ safeties }) => safeties.length > 0);
    await playUntil(app, ({ view, legalMoves }) => isRacing(view) && legalMoves.length > 6);
  },
  async malatro(app) {
    await app.deal('malatro', { mode: 'run', edition: 2 }, { deal: 6 });
    const moveIn = (view) => malatro.chooseMove(view, 'normal', 1).split(' ');
    const playsFive = (view) => moveIn(view)[0] === 'play' && moveIn(view).length === 6;
    await playUntil(app, ({ view }) => view.roundsWon >= 8 && playsFive(view));
    const { view } = await app.table();
    const places = moveIn(view).slice(1);
    await app.type(places.map((place) => view.hand[place].face.card).join(' '));
  },
};

// This script runs on Electron as Node; the app that it starts must not.
delete process.env.ELECTRON_RUN_AS_NODE;

const app = new App();
await app.launch();
await app.settings({ speed: 'instant', muted: true, tips: false, theme: 'light' });
await app.resize(1440, 900);

for (const [name, reach] of Object.entries(PICTURES)) {
  await reach(app);
  await app.page.evaluate(() => document.activeElement.blur());
  await app.page.waitForTimeout(500);
  await app.page.screenshot({ path: path.join(FOLDER, `${name}.png`) });
  console.log(`docs/pictures/${name}.png`);
}

await app.quit();
fs.rmSync(app.folder, { recursive: true });
