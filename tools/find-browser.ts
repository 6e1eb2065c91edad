import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** The browser for tests and benchmarks: CHROMIUM_PATH, else one on PATH, else Playwright's own. */
export function findBrowser(): string | undefined {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true }));
  return [...onPath, chromium.executablePath()].find((path) => path && existsSync(path)) ?? undefined;
}

export const launchOptions = {
  executablePath: findBrowser(),
  args: ['--disable-gpu', '--disable-quic'],
};
