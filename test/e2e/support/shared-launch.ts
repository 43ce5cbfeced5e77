// For tests that change nothing in the main process but its record: they take turns in one running app.
import fs from 'node:fs';
import path from 'node:path';
import { test as base, expect } from '@playwright/test';
import { App } from './app.ts';
import { pickFile } from './record.ts';

export { expect };

/** Puts the app as it is after a first launch. */
async function reset({ app, emptyRecord, size }) {
  const [, ...others] = app.electron.windows();
  for (const page of others) await app.closeWindow(page);
  // A test may have left listeners in the page.
  await app.page.reload();
  await app.page.emulateMedia({ reducedMotion: null });
  await pickFile(app, emptyRecord);
  const { id } = await app.request('restore');
  await app.request('answer-restore', { id, way: 'replace' });
  for (const notice of (await app.request('hello')).notices)
    await app.request('dismiss', notice.id);
  await app.resize(...size);
  await app.page.mouse.move(0, 0);
  await app.page.reload();
  await app.page.getByRole('main').waitFor();
  app.named = (english) => english;
}

export const test = base.extend({
  launched: [
    // Playwright insists on a pattern here.
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const app = new App();
      await app.launch();
      const size = await app.page.evaluate(() => [innerWidth, innerHeight]);
      const emptyRecord = path.join(app.folder, 'empty.db');
      fs.copyFileSync(path.join(app.folder, 'parlour.db'), emptyRecord);
      await use({ app, emptyRecord, size, isUsed: false });
      await app.quit();
      fs.rmSync(app.folder, { recursive: true, force: true, maxRetries: 5 });
    },
    { scope: 'worker' },
  ],

  /** At the instant speed. Any console error fails the test. */
  app: async ({ launched }, use) => {
    const { app } = launched;
    if (launched.isUsed) await reset(launched);
    launched.isUsed = true;
    await app.settings({ speed: 'instant', muted: true });
    await use(app);
    expect(app.errors.splice(0)).toEqual([]);
  },
});
