import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: '../test/e2e',
  outputDir: '../test-results',
  reporter: 'list',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  // Generous, so that a busy machine fails no test. Speed is the benchmarks' business.
  timeout: 300_000,
  expect: { timeout: 20_000 },
});
