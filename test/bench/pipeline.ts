import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { writeCorrectionsLedger } from '../support/corrections-ledger.js';
import { writeRunAround } from '../support/run-around-record.js';
import { CLI } from '../support/run-cli.js';
import { tempDir } from '../support/temp-dir.js';
import { timeCommand, timeNode } from './commands.js';
import { interleave } from './measure.js';
import { generated, mustRun, RECORD_SIZES } from './subjects.js';
import { amount, printRow, ratio } from './table.js';

const MANIFEST = ['--run-manifest', 'run-manifest.json'];

function peakMegabytes(args, cwd) {
  const hook =
    "process.on('exit', () => require('fs').writeSync(3, String(process.resourceUsage().maxRSS)));";
  const preload = join(tempDir({ 'peak.cjs': hook }), 'peak.cjs');
  const stdio = ['ignore', 'ignore', 'ignore', 'pipe'];
  return (
    Number(spawnSync(process.execPath, ['--require', preload, CLI, ...args], { cwd, stdio }).output[3]) / 1024
  );
}

function measuresOf(size) {
  const { root: cwd, recordPath } = writeRunAround(generated(size));
  mustRun(['finalize', ...MANIFEST], { cwd });
  const time = (...args) => timeCommand(args, { cwd });
  const check = (count) =>
    time('corrections', 'check', ...MANIFEST, '--corrections', writeCorrectionsLedger(cwd, count));
  return {
    floor: timeNode('-e', '0'),
    status: time('run', 'status', ...MANIFEST),
    render: time('render', recordPath),
    finalize: time('finalize', ...MANIFEST),
    snapshot: time('design-snapshot', '--narrative', 'narrative.md', '--output', 'snapshot.json'),
    none: check(0),
    some: check(10),
    memory: () => peakMegabytes(['finalize', ...MANIFEST], cwd),
  };
}

export async function benchPipeline({ rounds }) {
  const results = [];
  for (const size of RECORD_SIZES) results.push(await interleave(rounds, measuresOf(size)));
  const ratios = (name, over) => results.map((result) => ratio(result[name], result[over]));
  printRow('`run status` ÷ `node -e 0`', ratios('status', 'floor'), [2.5]);
  printRow('`design-snapshot` ÷ `node -e 0`', ratios('snapshot', 'floor'));
  printRow('`finalize` of a run ÷ `render` of its record', ratios('finalize', 'render'), [3]);
  printRow('`corrections check`, 10 corrections ÷ none', ratios('some', 'none'), [2]);
  printRow(
    'Peak memory of `finalize`',
    results.map(({ memory }) => amount(memory, 'MB')),
    [500],
  );
}
