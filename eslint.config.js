import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** What each layer of src/ may not import. docs/architecture.md explains the layers. */
const BARRED_IMPORTS = {
  core: [
    { regex: '^(\\.\\./)+(ui|node|entries)/', message: 'core/ imports no other layer.' },
    { regex: '^(node:|react|zustand)', message: 'core/ uses no React and no Node.' },
  ],
  ui: [
    { regex: '^(\\.\\./)+(node|entries)/', message: 'ui/ imports only core/.' },
    { regex: '^node:', message: 'ui/ runs in a browser.' },
  ],
  node: [
    {
      regex: '^(\\.\\./)+(entries/|ui/(?!page/render-html|task-index/render-index))',
      message: 'node/ imports core/, and of ui/ only the functions that render a page.',
    },
  ],
};

function layerRules([layer, patterns]) {
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  globalIgnores(['dist', 'src/core/generated', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  {
    files: ['src/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
    },
  },
  Object.entries(BARRED_IMPORTS).map(layerRules),
  {
    files: ['src/core/**', 'src/ui/document/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'navigator',
        'localStorage',
        'process',
        'fetch',
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "NewExpression[callee.name='Date'][arguments.length=0], MemberExpression[object.name='Date'][property.name='now']",
          message: 'The time is passed in.',
        },
      ],
    },
  },
);
