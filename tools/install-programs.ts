// Installs the named programs that tests need and the machine lacks. Only root on Debian can install them all.
import { execSync } from 'node:child_process';
import which from 'which';
import { findBrowser } from './find-browser.js';

const isOnPath = (name: string): boolean => which.sync(name, { nothrow: true }) !== null;

const PROGRAMS: Record<string, { isThere: () => boolean; packages: string }> = {
  chromium: { isThere: () => findBrowser() !== undefined, packages: 'chromium' },
  firefox: {
    isThere: () => Boolean(process.env.FIREFOX_PATH) || ['firefox-esr', 'firefox'].some(isOnPath),
    packages: 'firefox-esr',
  },
  webkit: { isThere: () => ['WebKitWebDriver', 'Xvfb'].every(isOnPath), packages: 'webkit2gtk-driver xvfb' },
  tmux: { isThere: () => isOnPath('tmux'), packages: 'tmux' },
};

function install(command: string): void {
  console.error(`Running: ${command}`);
  execSync(command, { stdio: 'inherit' });
}

const missing = process.argv.slice(2).filter((name) => !PROGRAMS[name]?.isThere());
const packages = missing.map((name) => PROGRAMS[name]?.packages).join(' ');

if (missing.length && process.getuid?.() === 0 && isOnPath('apt-get')) {
  install(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y ${packages}`);
} else if (missing.length) {
  console.error(`Not installed: ${missing.join(', ')}. On Debian, run: sudo apt-get install ${packages}`);
  if (missing.includes('chromium')) install('playwright install chromium');
}
