import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { fault, type Origin, type Result } from '../../core/json/issue.js';

/** The user's own program. It comes from a flag or an environment variable, never from a data file. */
export interface Worker {
  /** A shell command line. */
  command: string;
  timeoutSeconds: number;
}

export interface WorkerJob<T> {
  prompt: string;
  cwd: string;
  /** Added to the environment, so that a script need not dig its paths out of the prompt. */
  env?: Record<string, string>;
  /** Whose fault a failure is, and the file that was promised. */
  origin: Origin;
  /** Reads the promised files. It alone decides whether the worker succeeded. */
  collect: () => Result<T> | Promise<Result<T>>;
}

const OUTPUT_KEPT = 600;
const GRACE_MS = 1000;
export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs the command to its end, and says how it ended. */
async function runProcess({ command, timeoutSeconds }: Worker, job: WorkerJob<unknown>): Promise<string> {
  // In a process group of its own, so that whatever the worker starts can be ended with it.
  const child = spawn(command, {
    shell: true,
    detached: process.platform !== 'win32',
    cwd: job.cwd,
    env: { ...process.env, ...job.env },
  });
  const endGroup = (signal: NodeJS.Signals): void => {
    try {
      if (child.pid) process.kill(-child.pid, signal);
    } catch {
      child.kill(signal);
    }
  };
  // That group does not get the terminal's Ctrl-C.
  const passOn = (signal: NodeJS.Signals): void => {
    endGroup('SIGKILL');
    process.kill(process.pid, signal);
  };
  for (const signal of ENDING_SIGNALS) process.once(signal, passOn);

  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => (output = (output + text).slice(-OUTPUT_KEPT)));
  }
  // A worker may exit without reading its prompt.
  child.stdin.on('error', () => undefined).end(job.prompt);

  let timedOut = false;
  let timer = setTimeout(() => {
    timedOut = true;
    endGroup('SIGTERM');
    timer = setTimeout(endGroup, GRACE_MS, 'SIGKILL');
  }, timeoutSeconds * 1000);

  const closed = new Promise((resolve) => child.once('close', resolve));
  const ending = await once(child, 'exit').then(
    ([code, signal]) => (signal ? `was ended by ${signal}` : `exited with code ${code}`),
    (error: Error) => `could not be started (${error.message})`,
  );
  clearTimeout(timer);
  endGroup('SIGKILL');
  await Promise.race([closed, delay(GRACE_MS, undefined, { ref: false })]);
  for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  for (const signal of ENDING_SIGNALS) process.off(signal, passOn);

  const lastWords = output.trim() && `; its last output: ${JSON.stringify(output.trim())}`;
  return `${timedOut ? `was ended at its time limit of ${timeoutSeconds} s` : ending}${lastWords}`;
}

/** Runs a translator or a report writer. Its exit code only helps to explain a failure. */
export async function runWorker<T>(worker: Worker, job: WorkerJob<T>): Promise<Result<T>> {
  const ending = await runProcess(worker, job);
  const result = await job.collect();
  if (result.ok) return result;
  const summary = fault(job.origin, '', `was not produced in a usable form; the command ${ending}`);
  return { ok: false, issues: [summary, ...result.issues] };
}
