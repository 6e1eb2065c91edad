import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/find-browser.js';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './test/support/temp-root.ts',
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'dot',
  use: { launchOptions, viewport: { width: 1440, height: 900 } },
});
