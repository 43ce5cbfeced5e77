import { defineConfig } from '@playwright/test';

export default defineConfig({
  projects: [
    { name: 'e2e', testDir: '../test/e2e' },
    { name: 'orca', testDir: '../test/orca', workers: 1 },
  ],
  outputDir: '../test-results',
  reporter: 'list',
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // Generous, so that a busy machine fails no test. Speed is the benchmarks' business.
  timeout: 300_000,
  expect: { timeout: 20_000 },
});
