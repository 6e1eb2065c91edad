import { shellCommand } from '../../src/node/pipeline/shell-command.js';
import { writeNarrative } from '../../src/node/pipeline/narrative/write.js';
import { program, RunFolder, runProgram } from './run-folder.js';
import { tempDir } from './temp-dir.js';

export const MANIFEST =
  'runs/implementation-planning/manifests/run-manifest-implementation-planning-001.json';
export const INIT = ['run', 'init', '--task-key', 'shop/T-1', '--brief', 'brief.md', '--task-type'];

/** Disagrees with each step whose action is marked `[critical]` or `[minor]`. */
export const VERIFIER = shellCommand([process.execPath, program('verifier.js')]);

/** The values of a made-up plan with one step for each action. */
export function planOf(actions, file = 'src/api/orders.ts') {
  const steps = actions.map((action, index) => ({ id: `P-Step-${index + 1}`, action, files: [file] }));
  return {
    verdictCard: { finalConclusion: 'Stream the export.' },
    implementationPlanning: {
      optionCandidates: [{ id: 'P-Opt-1', name: 'Stream' }],
      recommendedOption: { name: 'Stream' },
      stageMap: [{ stage: 1 }],
      stages: [{ stage: 1, steps }],
    },
  };
}

/** A run that `run init` made, in a folder whose name a shell would misread. */
class PlanRun extends RunFolder {
  get paths() {
    return this.json(MANIFEST);
  }

  get verification() {
    return this.json(this.paths.convergenceStatePath).planBodyVerification;
  }

  get roster() {
    return Object.fromEntries(this.json(this.paths.teamStatePath).workers.map((row) => [row.worker, row]));
  }

  plan(actions, file) {
    return this.write(this.paths.reportNarrativePath, writeNarrative(planOf(actions, file)));
  }

  /** Runs a command on this run. `command` is split at spaces, and `args` are not. */
  on(command, ...args) {
    const env = { FINAL_REPORT_VERIFIER: VERIFIER, ...this.env };
    return this.cli([...command.split(' '), ...args, '--run-manifest', MANIFEST], { env });
  }

  async ok(command, ...args) {
    const { status, stdout, stderr } = await this.on(command, ...args);
    if (status !== 0) throw new Error(`${command}: ${stderr}`);
    return stdout;
  }

  async status() {
    return JSON.parse(await this.ok('run status --json'));
  }

  /** Pastes the next command into a shell, in another folder. */
  async runNext() {
    const env = { FINAL_REPORT_VERIFIER: VERIFIER, ...this.env };
    return runProgram('sh', ['-c', (await this.status()).nextCommand], { cwd: tempDir(), env });
  }

  async verify(flags = '') {
    await this.ok(`plan-items prepare ${flags}`.trim());
    await this.ok('worker-dispatch');
    return this.next();
  }

  async next() {
    return (await this.ok('plan-items next-dispatch')).trim();
  }
}

export async function planRun(actions, file) {
  const run = new PlanRun(`${tempDir()}/it's a $run`).write('brief.md', 'Export orders.');
  await run.cli([...INIT, 'implementation-planning']);
  return actions ? run.plan(actions, file) : run;
}
