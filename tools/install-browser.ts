import { execSync } from 'node:child_process';
import which from 'which';
import { findBrowser } from './find-browser.js';

if (!findBrowser()) {
  const asRootOnDebian = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
  const install = asRootOnDebian
    ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium'
    : 'playwright install chromium';
  console.error(`No Chromium or Chrome found; running: ${install}`);
  execSync(install, { stdio: 'inherit' });
}
