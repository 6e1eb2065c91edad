import { loadRun, type Run } from '../pipeline/manifest.js';
import type { RunFlags } from './flags.js';
import { valueOrPrintIssues } from './output.js';

/** A command's action that gets the run which its flags name. */
export function onRun<Flags extends RunFlags>(
  action: (run: Run, flags: Flags) => void | Promise<void>,
): (flags: Flags) => Promise<void> {
  return async (flags) => {
    const run = valueOrPrintIssues(loadRun(flags.runManifest, flags.projectRoot));
    if (run) await action(run, flags);
  };
}
