import { existsSync, rmSync } from 'node:fs';
import { join as shellJoin } from 'shlex';
import { runCli } from '../../../support/run-cli.js';
import { exampleRun, MANIFEST, paths } from '../../../support/run-folder.js';

export const RUN = 'runs/implementation-planning';
export const NARRATIVE = paths.reportNarrativePath;
export const POINTER = `${RUN}/worker-results/report-writer-worker-001.md`;
export const EVENTS = paths.leadEventsPath;

/** A copy of the example run, in a folder whose name a shell would misread. */
export function writerRun() {
  const folder = exampleRun("it's a $run");
  const { root } = folder;
  const run = {
    root,
    has: (name) => existsSync(folder.path(name)),
    read: (name) => folder.read(name),
    write: (name, content) => void folder.write(name, content),
    remove: (...names) => names.forEach((name) => rmSync(folder.path(name))),
    edit: (name, change) => run.write(name, change(run.read(name))),
    cli: (...args) => runCli([...args, '--run-manifest', MANIFEST], { cwd: root }),

    /** Writes ledger.json over a copy of the narrative as it is now. Entries are numbered K-1, K-2… */
    ledger(entries, more = {}) {
      run.write('base.md', run.read(NARRATIVE));
      const corrections = entries.map((entry, index) => ({ id: `K-${index + 1}`, ...entry }));
      run.write('ledger.json', { baseNarrativePath: 'base.md', corrections, ...more });
    },
    corrections(action, ...args) {
      const { status, stdout } = run.cli(
        'corrections',
        action,
        '--corrections',
        'ledger.json',
        '--json',
        ...args,
      );
      return { status, ...JSON.parse(stdout) };
    },

    /** The command of a real child process. `body` sees `fs`, `env`, `prompt` and `point()`. */
    writer(body) {
      const preamble = `const fs = require('node:fs'), { env } = process, prompt = fs.readFileSync(0, 'utf8');
        fs.appendFileSync('calls.txt', 'x');
        const point = () => {
          fs.writeFileSync(env.FINAL_REPORT_AUDIT, 'Read the packet.');
          fs.writeFileSync(env.FINAL_REPORT_POINTER, '- Narrative: ${NARRATIVE}');
        };`;
      run.write('writer.cjs', `${preamble}\n${body}`);
      return shellJoin([process.execPath, 'writer.cjs']);
    },
  };
  return run;
}
