import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  plugins: [react()],
  logLevel: 'warn',
  builder: {
    async buildApp(builder) {
      await builder.build(builder.environments.cli!);
    },
  },
  environments: {
    cli: {
      consumer: 'server',
      resolve: { noExternal: true, external: ['open'] },
      define: { 'process.env.NODE_ENV': '"production"' },
      build: {
        outDir: 'dist/cli',
        copyPublicDir: false,
        minify: true,
        target: 'node20',
        rolldownOptions: {
          input: 'src/cli/final-report.ts',
          // CommonJS starts about 10 ms sooner than a module does on Node 20.
          output: {
            format: 'cjs',
            entryFileNames: '[name].cjs',
            chunkFileNames: '[name]-[hash].cjs',
            postBanner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
          },
        },
      },
    },
  },
});
