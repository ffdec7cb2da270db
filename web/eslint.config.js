import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

// Imports point down this list only. A game is found by its folder, and never imported by name.
const LAYERS = ['app', 'features', 'games', 'components', 'art', 'i18n', 'transport', 'lib'];

const layers = LAYERS.map((layer, place) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [...new Set([...LAYERS.slice(0, place), 'games'])].map((above) => ({
          regex: `^(\\.\\./)+${above}/`,
          message: `${layer}/ may not import ${above}/.`,
        })),
      },
    ],
  },
}));

export default ts.config(
  { ignores: ['src/transport/schema.d.ts'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  layers,
  { files: ['site/*.js', 'public/*.js'], languageOptions: { globals: globals.serviceworker } },
  { files: ['tools/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // TypeScript checks names, and knows the types that this rule doesn't.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['**/*.svelte'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          // Svelte writes a component's `--name` as a style attribute too.
          selector: 'SvelteAttribute[key.name=/^(style$|--)/]',
          message: 'The content security policy refuses style attributes: use `style:`.',
        },
      ],
    },
  },
);
