import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../tools/find-browser.js';
import { hostSpa } from '../support/static-host.js';
import setUpTempRoot from '../support/temp-root.js';
import { benchCommands, benchPipeline } from './commands.js';
import { benchGrowth } from './growth.js';
import { benchPages, benchSmallPage } from './pages.js';
import { COLUMNS, generated, SEED, subjectOf } from './subjects.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '5' } },
});
const rounds = Number(values.rounds);

// Where this is set, every Node process first spends tens of milliseconds on it, which would flatter each ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

const removeTempRoot = setUpTempRoot();
const browser = await chromium.launch(launchOptions);
const spa = await hostSpa();
try {
  console.log(
    `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}; seed ${SEED}; medians of ${rounds}.`,
  );
  const subjects = COLUMNS.map(({ options }) => subjectOf(generated(options)));
  const parts = {
    commands: () => benchCommands(subjects, rounds),
    pages: () => benchPages(browser, spa.url, subjects, rounds),
    small: () => benchSmallPage(browser, spa.url, subjects[0], rounds),
    many: () => benchPipeline(rounds),
    growth: () => benchGrowth(browser, rounds),
  };
  for (const name of positionals.length ? positionals : Object.keys(parts)) await parts[name]();
} finally {
  await Promise.all([browser.close(), spa.close()]);
  removeTempRoot();
}
