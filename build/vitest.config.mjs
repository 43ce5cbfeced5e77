import { defineConfig } from 'vitest/config';
import { root } from './setup/run.mjs';

export default defineConfig({
  root,
  // Generous, so that a busy machine fails no test. Speed is the benchmarks' business.
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000 },
});
