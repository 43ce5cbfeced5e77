import { defineConfig } from 'vitest/config';
import { root } from './setup/run.mjs';

export default defineConfig({
  root,
  test: {
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/**/*.test.ts'] } },
      { extends: true, test: { name: 'long', include: ['test/**/*.long.ts'] } },
    ],
    setupFiles: ['test/words/english.ts'],
    // Generous, so that a busy machine fails no test. Speed is the benchmarks' business.
    testTimeout: 120_000,
    // Vitest would keep a core for itself, which on two is half the machine.
    maxWorkers: '100%',
    // Node loads the TypeScript itself. Through Vite's loader the searches run five times slower.
    experimental: { viteModuleRunner: false },
  },
});
