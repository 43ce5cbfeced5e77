import fs from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { App } from './app.ts';

export { expect };

/** Any console error fails the test. */
export const test = base.extend({
  /** For a test that has something to prepare before the launch. */
  // Playwright insists on a pattern here.
  // eslint-disable-next-line no-empty-pattern
  unlaunched: async ({}, use) => {
    const app = new App();
    await use(app);
    await app.quit();
    fs.rmSync(app.folder, { recursive: true, force: true, maxRetries: 5 });
    expect(app.errors).toEqual([]);
  },

  /** Launched afresh at the instant speed. */
  app: async ({ unlaunched: app }, use) => {
    await app.launch();
    await app.settings({ speed: 'instant', muted: true });
    await use(app);
  },
});
