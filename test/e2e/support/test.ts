import fs from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { App } from './app.ts';

export { expect };

/** `app` is launched afresh at the instant speed. Any console error fails the test. */
export const test = base.extend({
  // Playwright insists on a pattern here.
  // eslint-disable-next-line no-empty-pattern
  app: async ({}, use) => {
    const app = new App();
    await app.launch();
    await app.settings({ speed: 'instant', muted: true });
    await use(app);
    await app.quit();
    fs.rmSync(app.folder, { recursive: true, force: true, maxRetries: 5 });
    expect(app.errors).toEqual([]);
  },
});
