import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const WORDED_ATTRIBUTES =
  'aria-(label|description|valuetext)|alt|title|placeholder|label|text|note|caption|heading|subtitle|yes|no';
/** Two words side by side, one of them capitalised or closing a sentence. */
const PROSE = '/(^| )[A-Z][a-z’]+ [A-Za-z]|[a-z] [a-z]+[.!?…]/';
const NOT_AN_ERROR = ':not(NewExpression[callee.name=/Error$/] *)';

/** Text that a player could see or hear, written outside the catalogues. */
const BARE_TEXT = [
  'SvelteText[value=/[A-Za-z]/]:not(SvelteStyleElement > *)',
  `SvelteAttribute[key.name=/^(${WORDED_ATTRIBUTES})$/] > SvelteLiteral[value=/[A-Za-z]/]`,
  `SvelteMustacheTag Literal[value=/^[A-Z][a-z]+( |$)/]:not(BinaryExpression > *)`,
  `Property[key.name=/^(${WORDED_ATTRIBUTES}|name)$/] > Literal.value[value=/^[A-Z][a-z]/]`,
  `Literal[value=${PROSE}]${NOT_AN_ERROR}`,
  `TemplateElement[value.raw=${PROSE}]${NOT_AN_ERROR}`,
].map((selector) => ({ selector, message: 'Put this text in shared/words, and use t().' }));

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
  {
    rules: {
      eqeqeq: 'error',
      // Each game adds its messages to the common ones in this way.
      '@typescript-eslint/no-empty-object-type': [
        'error',
        { allowInterfaces: 'with-single-extends' },
      ],
    },
  },
  {
    files: ['renderer/**', 'electron/{main.ts,shell/**}'],
    ignores: ['renderer/games/mille-bornes/art/french.ts'],
    rules: { 'no-restricted-syntax': ['error', ...BARE_TEXT] },
  },
  {
    files: ['electron/games/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'crypto', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
