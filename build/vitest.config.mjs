import { defineConfig } from 'vitest/config';
import { root } from './setup/run.mjs';

export default defineConfig({
  root,
  test: {
    include: ['test/**/*.test.ts'],
    // Generous, so that a busy machine fails no test. Speed is the benchmarks' business.
    testTimeout: 120_000,
    // Node loads the TypeScript itself. Through Vite's loader the searches run five times slower.
    experimental: { viteModuleRunner: false },
  },
});
