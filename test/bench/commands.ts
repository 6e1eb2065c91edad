import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { writeCorrectionsLedger } from '../support/corrections-ledger.js';
import { writeRunAround } from '../support/run-around-record.js';
import { CLI } from '../support/run-cli.js';
import { tempDir } from '../support/temp-dir.js';
import { REPORT_FILE_NAME, REPORT_SIZES, serializeReport } from './generate-report.js';
import { interleave, timed } from './measure.js';
import { COLUMNS, generated, mustRun } from './subjects.js';
import { against, ms, printTable, ratio } from './table.js';

export const timeCommand = (args, options) => () => timed(() => mustRun(args, options));

function peakMegabytes(args) {
  const hook =
    "process.on('exit', () => require('fs').writeSync(3, String(process.resourceUsage().maxRSS)));";
  const preload = join(tempDir({ 'peak.cjs': hook }), 'peak.cjs');
  const { output } = spawnSync(process.execPath, ['--require', preload, CLI, ...args], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  return Number(output[3]) / 1024;
}

export async function benchCommands(subjects, rounds) {
  const results = [];
  for (const { data, answers, sidecar } of subjects) {
    results.push(
      await interleave(rounds, {
        floor: () => timed(() => spawnSync(process.execPath, ['-e', '0'])),
        render: timeCommand(['render', data]),
        validate: timeCommand(['validate', data]),
        respond: timeCommand(['respond', data, '--answers', answers]),
        parse: timeCommand(['parse', sidecar, '--report', data]),
        memory: () => peakMegabytes(['render', data]),
      }),
    );
  }
  const row = (name, cell) => [name, ...results.map((result, index) => cell(result, COLUMNS[index].tier))];
  const middle = results[COLUMNS.findIndex(({ tier }) => tier === 1)];
  printTable(
    'Commands',
    ['measure', ...COLUMNS.map(({ name }) => name)],
    [
      row('floor: `node -e 0`', ({ floor }) => ms(floor)),
      row('`render` ÷ floor (15 MB: ÷ the 1.5 MB time)', ({ render, floor }, tier) =>
        ratio(render, tier === 2 ? middle.render : floor, [5, 15, 10][tier]),
      ),
      ...['validate', 'respond', 'parse'].map((name) =>
        row(`\`${name}\` ÷ floor`, (result, tier) => ratio(result[name], result.floor, [2.5, 4, 15][tier])),
      ),
      row('`render` peak memory, MB', ({ memory }, tier) => against(memory, [120, 200, 500][tier])),
    ],
  );
}

export async function benchPipeline(rounds) {
  const { root: cwd, recordPath } = writeRunAround(
    generated({ ...REPORT_SIZES['1.5 MB'], bytes: 2_650_000 }),
  );
  const manifest = ['--run-manifest', 'run-manifest.json'];
  mustRun(['finalize', ...manifest], { cwd });
  const check = (count) =>
    timeCommand(['corrections', 'check', ...manifest, '--corrections', writeCorrectionsLedger(cwd, count)], {
      cwd,
    });
  const times = await interleave(rounds, {
    render: timeCommand(['render', recordPath], { cwd }),
    finalize: timeCommand(['finalize', ...manifest], { cwd }),
    none: check(0),
    hundred: check(100),
  });

  const names = Array.from({ length: 200 }, (_, index) => `task-${index}/${REPORT_FILE_NAME}`);
  const folder = tempDir(
    Object.fromEntries(
      names.map((name, seed) => [name, serializeReport(generated({ ...REPORT_SIZES['150 KB'], seed }))]),
    ),
  );
  const apart = await timed(() => names.forEach((name) => mustRun(['render', join(folder, name)])));
  const together = await timeCommand(['render', folder])();

  const narrative = (statSync(join(cwd, 'narrative.md')).size / 1e6).toFixed(1);
  printTable(
    'Many files',
    ['measure', 'ratio'],
    [
      [
        `\`finalize\`, ${narrative} MB narrative ÷ \`render\` on its record`,
        ratio(times.finalize, times.render, 3),
      ],
      ['`corrections check` of it, 100 corrections ÷ none', ratio(times.hundred, times.none, 2)],
      ['`render` of a folder of 200 reports of 150 KB ÷ 200 calls (one run)', ratio(together, apart, 0.33)],
    ],
  );
}
