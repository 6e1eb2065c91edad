import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../tools/find-browser.js';
import { hostSpa } from '../support/static-host.js';
import setUpTempRoot from '../support/temp-root.js';
import { benchActions } from './actions.js';
import { benchCommands } from './commands.js';
import { benchDrawing } from './drawing.js';
import { benchPages } from './pages.js';
import { benchPipeline } from './pipeline.js';
import { benchRounds } from './rounds.js';
import { benchServing } from './serving.js';
import { SEED, subjectsOf } from './subjects.js';
import { printHead } from './table.js';

const PARTS = {
  serving: benchServing,
  pages: benchPages,
  actions: benchActions,
  drawing: benchDrawing,
  commands: benchCommands,
  rounds: benchRounds,
  pipeline: benchPipeline,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '5' },
    plan: { type: 'string', multiple: true },
    kind: { type: 'string' },
  },
});
const rounds = Number(values.rounds);

// Where this is set, every Node process first spends tens of milliseconds on it, which would flatter each ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

const removeTempRoot = setUpTempRoot();
const browser = await chromium.launch(launchOptions);
const spa = await hostSpa();
try {
  console.log(
    `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}; seed ${SEED}; medians of ${rounds}.\n`,
  );
  const setting = { browser, spaUrl: spa.url, subjects: subjectsOf(values.plan), rounds, only: values.kind };
  printHead();
  for (const name of positionals.length ? positionals : Object.keys(PARTS)) await PARTS[name](setting);
} finally {
  await Promise.all([browser.close(), spa.close()]);
  removeTempRoot();
}
