import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { writeCorrectionsLedger } from '../support/corrections-ledger.js';
import { writeRunAround } from '../support/run-around-record.js';
import { CLI } from '../support/run-cli.js';
import { timeCommand } from './commands.js';
import { REPORT_SIZES } from './generate-report.js';
import { actsInPage } from './growth-in-page.js';
import { interleave, timed } from './measure.js';
import { generated, mustRun, SEED, subjectOf } from './subjects.js';
import { against, ms, printTable } from './table.js';

async function timeOpen(data) {
  const start = performance.now();
  const server = spawn(process.execPath, [CLI, 'open', data, '--no-browser']);
  const [announced] = await once(server.stderr, 'data');
  await (await fetch(/http:\S+/.exec(announced)[0])).arrayBuffer();
  const time = performance.now() - start;
  server.kill();
  await once(server, 'exit');
  return time;
}

/** Everything else that is finished, at a tenth (`scale` 1) or the whole (`scale` 10) of its large size. */
async function measuresAt(browser, scale) {
  const size = REPORT_SIZES[scale === 1 ? '150 KB' : '1.5 MB'];
  const { data, record } = subjectOf(generated(size));
  const renderOf = (options) =>
    timeCommand(['render', subjectOf(generated({ bytes: 0, questions: 2, ...options })).data]);
  const previous = subjectOf({ ...generated({ ...size, seed: SEED + 1 }), header: record.header }).data;

  const { root: cwd } = writeRunAround(record);
  const manifest = ['--run-manifest', 'run-manifest.json'];
  mustRun(['finalize', ...manifest], { cwd });
  const library = await import('../../dist/library/library.js');
  const bytes = readFileSync(data);

  return {
    acts: actsInPage(browser, size),
    '`render --previous`, every row reworded': timeCommand(['render', data, '--previous', previous]),
    '`render`: a graph of 20, 200 stages': renderOf({ stages: 20 * scale }),
    '`render`: one Markdown field of 100 KB, 1 MB': renderOf({ markdownBytes: 100_000 * scale }),
    '`render`: a table of 500, 5,000 rows': renderOf({ tableRows: 500 * scale }),
    '`render`: a Markdown table of 500, 5,000 rows': renderOf({ markdownTableRows: 500 * scale }),
    '`open`: start to page received': () => timeOpen(data),
    '`finalize <data.json>`': timeCommand(['finalize', data]),
    '`finalize --run-manifest`': timeCommand(['finalize', ...manifest], { cwd }),
    '`corrections check`: 10, 100 corrections': timeCommand(
      ['corrections', 'check', ...manifest, '--corrections', writeCorrectionsLedger(cwd, 10 * scale)],
      { cwd },
    ),
    'library: load and render, warm': () =>
      timed(() => library.renderHtml(library.loadReport(bytes, data).value)),
  };
}

export async function benchGrowth(browser, rounds) {
  const small = await interleave(rounds, await measuresAt(browser, 1));
  const large = await interleave(rounds, await measuresAt(browser, 10));
  printTable(
    'Growth',
    ['measure (150 KB and 1.5 MB, unless it says otherwise)', 'small', 'ten times larger', 'growth'],
    Object.keys(small).map((name) => [
      name,
      ms(small[name]),
      ms(large[name]),
      against(large[name] / small[name], 10),
    ]),
  );
}
