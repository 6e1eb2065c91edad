import react from '@vitejs/plugin-react';
import { defineConfig, type EnvironmentOptions, type Plugin, type Rolldown } from 'vite';
import { contentPolicy } from './src/ui/page/content-policy.js';
import { compileCommand, EXECUTABLE } from './tools/compile-command.js';
import { pageAssets } from './tools/page-assets.js';
import { CSS_TARGET } from './tools/page-style.js';

/** Only in the build: the development server needs inline scripts. */
const spaPolicy: Plugin = {
  name: 'spa-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: {
        'http-equiv': 'Content-Security-Policy',
        content: contentPolicy({ script: 'self', style: 'self', connect: 'self' }),
      },
    },
  ],
};

/** A bundle for Node with its libraries inside: loading them file by file would cost more than most commands do. */
function nodeBundle(outDir: string, input: string[], output: Rolldown.OutputOptions): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true, external: ['open'] },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir,
      copyPublicDir: false,
      minify: true,
      target: 'node20',
      license: { fileName: 'licenses.md' },
      rolldownOptions: {
        input,
        output,
        // Its formatter, which we do not use, builds tables of white space as soon as it is loaded.
        treeshake: { moduleSideEffects: [{ test: /jsonc-parser/, sideEffects: false }] },
      },
    },
  };
}

export default defineConfig({
  base: './',
  appType: 'mpa',
  plugins: [react(), pageAssets(), spaPolicy, compileCommand],
  builder: {
    async buildApp(builder) {
      for (const environment of Object.values(builder.environments)) await builder.build(environment);
    },
  },
  environments: {
    client: {
      build: {
        outDir: 'dist/spa',
        cssTarget: CSS_TARGET,
        modulePreload: false,
        chunkSizeWarningLimit: 1200,
        license: { fileName: 'licenses.md' },
      },
    },
    // CommonJS starts sooner than a module does on Node 20.
    cli: nodeBundle('dist/cli', ['src/entries/final-report.ts', 'src/entries/command.ts'], {
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
      // Code from the cache cannot call `import()`.
      dynamicImportInCjs: false,
      // Node reads ASCII sooner than other text.
      minify: { compress: true, mangle: true, codegen: { asciiOnly: true } },
      postBanner: ({ fileName }) => (fileName === EXECUTABLE ? '#!/usr/bin/env node' : ''),
    }),
    library: nodeBundle('dist/library', ['src/entries/library.ts'], { entryFileNames: '[name].js' }),
  },
});
