import { defineConfig } from '@playwright/test';

export default defineConfig({
  projects: [
    { name: 'e2e', testDir: '../test/e2e', testIgnore: '**/e2e/long/**' },
    { name: 'long', testDir: '../test/e2e/long' },
    { name: 'orca', testDir: '../test/orca', workers: 1 },
  ],
  outputDir: '../test-results',
  reporter: 'list',
  // Elsewhere the windows share the user's display, and would take each other's focus.
  workers: process.platform === 'linux' ? 2 : 1,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // Generous, so that a busy machine fails no test. Speed is the benchmarks' business.
  timeout: 300_000,
  expect: { timeout: 20_000 },
});
