import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const folder = (names) => `^(\\./|(\\.\\./)+)(electron/)?(${names})/`;
const PLATFORM = '^(electron$|node:|better-sqlite3)';

/** Imports go one way: shell, table, games. See docs/architecture.md. */
function forbidImports(files, ...patterns) {
  const message = 'This import goes against the layers in docs/architecture.md.';
  const restricted = patterns.map((regex) => ({ regex, message }));
  return { files, rules: { 'no-restricted-imports': ['error', { patterns: restricted }] } };
}

export default defineConfig(
  { ignores: ['dist', 'release', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  { files: ['renderer/**'], languageOptions: { globals: { PARLOUR_VERSION: 'readonly' } } },
  { rules: { eqeqeq: 'error' } },
  forbidImports(['shared/**'], PLATFORM, folder('electron|renderer')),
  forbidImports(['renderer/**'], PLATFORM, folder('electron')),
  forbidImports(['electron/shell/**'], folder('renderer')),
  forbidImports(['electron/table/**'], '^electron$', folder('shell|renderer')),
  forbidImports(['electron/record/**'], '^electron$', folder('shell|table|games|renderer')),
  forbidImports(['electron/games/**'], PLATFORM, folder('shell|table|record|renderer')),
  {
    files: ['electron/games/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'crypto', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
