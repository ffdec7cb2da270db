import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

export default ts.config(
  { ignores: ['src/api/schema.d.ts'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.browser } },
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
