import { defineConfig } from '@playwright/test';

export default defineConfig({
  projects: [
    { name: 'e2e', testDir: '../test/e2e' },
    { name: 'orca', testDir: '../test/orca', workers: 1 },
  ],
  outputDir: '../test-results',
  reporter: 'list',
  // Elsewhere the windows share the user's display, and would take each other's focus.
  workers: process.platform === 'linux' ? 2 : 1,
  // A loaded machine can miss a deadline. A second try is listed as flaky.
  retries: 1,
  forbidOnly: Boolean(process.env.CI),
  // Generous, so that a busy machine fails no test. Speed is the benchmarks' business.
  timeout: 300_000,
  expect: { timeout: 20_000 },
});
