import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { join as shellJoin } from 'shlex';
import { runCli } from '../../support/run-cli.js';
import { tempDir } from '../../support/temp-dir.js';

export const RUN = 'runs/implementation-planning';
export const NARRATIVE = `${RUN}/worker-results/report-writer-narrative-001.md`;
export const POINTER = `${RUN}/worker-results/report-writer-worker-001.md`;
export const EVENTS = `${RUN}/state/lead-events-001.jsonl`;

/** A copy of the example run, in a folder whose name a shell would misread. */
export function writerRun() {
  const root = join(tempDir(), "it's a $run");
  cpSync(join(import.meta.dirname, '../../fixtures/run'), root, { recursive: true });
  const run = {
    root,
    has: (name) => existsSync(join(root, name)),
    read: (name) => readFileSync(join(root, name), 'utf8'),
    remove: (...names) => names.forEach((name) => rmSync(join(root, name))),
    write: (name, content) =>
      writeFileSync(join(root, name), typeof content === 'string' ? content : JSON.stringify(content)),
    edit: (name, change) => run.write(name, change(run.read(name))),
    cli: (...args) => runCli([...args, '--run-manifest', 'run-manifest.json'], { cwd: root }),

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
