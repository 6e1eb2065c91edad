// Plain JavaScript, since it runs before anything is installed.
import { execSync } from 'node:child_process';
import { lstatSync, mkdirSync, realpathSync, statSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * For `npm install -g <git URL>`, npm builds in a temporary clone and passes --global on to it. That links the clone
 * as the global package, so the built files would be unpacked into the clone and deleted with it.
 */
function unlinkTemporaryClone() {
  const installed = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'final-report-viewer');
  const isLink = lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || realpathSync(installed) !== realpathSync('.')) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  execSync('npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', {
    stdio: 'inherit',
  });
}
if (process.env.npm_config_global === 'true' && basename(process.cwd()).startsWith('git-clone'))
  unlinkTemporaryClone();
