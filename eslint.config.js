import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';

const PURE = ['report', 'sidecar', 'response', 'outline', 'labels'];
const PAGE = ['document', 'widgets', 'browser', 'reader'];

/** Which folders of src/ each folder may import. docs/architecture.md explains the cut. */
const MAY_IMPORT = {
  report: [],
  sidecar: [],
  labels: [],
  response: ['report', 'sidecar'],
  outline: ['report', 'labels'],
  document: PURE,
  widgets: PURE,
  browser: PURE,
  reader: [...PURE, 'browser'],
  app: [...PURE, ...PAGE],
  files: PURE,
  pipeline: [...PURE, 'files'],
  server: [...PURE, 'document', 'app', 'files'],
  cli: [...PURE, 'document', 'app', 'files', 'pipeline', 'server'],
};
const NODE_SIDE = ['files', 'pipeline', 'server', 'cli'];

function layerRules([layer, allowed]) {
  const barred = Object.keys(MAY_IMPORT).filter((other) => other !== layer && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${barred.join('|')})/`,
      message: `${layer}/ may import only: ${allowed.join(', ')}.`,
    },
  ];
  if (!NODE_SIDE.includes(layer))
    patterns.push({ regex: '^node:', message: `${layer}/ runs in a browser too.` });
  if (PURE.includes(layer)) patterns.push({ regex: '^(react|zustand)', message: `${layer}/ is pure.` });
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  globalIgnores(['dist', 'src/generated', 'test-results']),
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
  Object.entries(MAY_IMPORT).map(layerRules),
  {
    files: [...PURE, 'document'].map((layer) => `src/${layer}/**`),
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
