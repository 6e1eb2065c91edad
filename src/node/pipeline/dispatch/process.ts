import { setTimeout as delay } from 'node:timers/promises';
import { execa, execaSync } from 'execa';
import { fault, type Issue, type Origin } from '../../../core/json/issue.js';

/** The user's own program. It comes from a flag or an environment variable, never from a data file. */
export interface Worker {
  /** A shell command line. */
  command: string;
  timeoutSeconds: number;
  /** Also print what the program prints. */
  showsOutput?: boolean;
}

export interface Launch {
  prompt: string;
  cwd: string;
  /** Added to the environment, so that a script need not dig its paths out of the prompt. */
  env?: Record<string, string>;
  onStart?: (pid: number) => void;
}

/** How a worker ended. */
export interface Ending {
  /** `failed` is any end but exit code 0 or the time limit; `unknown` is one that this process did not see. */
  kind: 'exited' | 'failed' | 'timeout' | 'unknown';
  /** Such as `exited with code 1`. */
  summary: string;
  /** The end of its standard output. */
  stdout?: string;
  /** The last words on either stream. */
  lastOutput?: string;
}

const STDOUT_KEPT = 1_000_000;
const LAST_OUTPUT_KEPT = 600;
const GRACE_MS = 1000;
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const IS_WINDOWS = process.platform === 'win32';

/** Ends a worker with everything that it started. execa's own `kill` would end only the shell. */
function endTree(pid: number, signal: NodeJS.Signals): void {
  if (IS_WINDOWS) return void execaSync('taskkill', ['/pid', String(pid), '/t', '/f'], { reject: false });
  try {
    process.kill(-pid, signal);
  } catch {
    // The group has already ended.
  }
}

const running = new Set<number>();
let guarded = 0;
let received: NodeJS.Signals | undefined;

function onSignal(signal: NodeJS.Signals): void {
  received = signal;
  for (const pid of running) endTree(pid, 'SIGKILL');
}

/**
 * Workers have process groups of their own, which Ctrl-C does not reach. During `work`, a signal ends the
 * workers first, and ends this process only when their failures have been recorded.
 */
export async function deferringSignals<T>(work: () => Promise<T>): Promise<T> {
  if (guarded++ === 0) for (const signal of ENDING_SIGNALS) process.on(signal, onSignal);
  try {
    return await work();
  } finally {
    if (--guarded === 0) {
      for (const signal of ENDING_SIGNALS) process.off(signal, onSignal);
      if (received) {
        // A library's listener would let the next step begin first. Windows cannot raise SIGHUP.
        process.removeAllListeners(received);
        process.kill(process.pid, IS_WINDOWS ? 'SIGTERM' : received);
      }
    }
  }
}

/** Runs a worker's command to its end. Call it within `deferringSignals`. */
export async function runProcess(worker: Worker, { prompt, cwd, env, onStart }: Launch): Promise<Ending> {
  if (received) return { kind: 'failed', summary: `was not started because of ${received}` };
  const child = execa(worker.command, {
    shell: true,
    detached: !IS_WINDOWS,
    cwd,
    env,
    input: prompt,
    buffer: false,
    reject: false,
  });
  const { pid } = child;
  if (pid === undefined)
    return { kind: 'failed', summary: `could not be started (${(await child).originalMessage})` };
  running.add(pid);

  let stdout = '';
  let lastOutput = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      if (stream === child.stdout) stdout = (stdout + text).slice(-STDOUT_KEPT);
      lastOutput = (lastOutput + text).slice(-LAST_OUTPUT_KEPT);
      if (worker.showsOutput) process.stderr.write(text);
    });
  }

  let timedOut = false;
  let timer = setTimeout(() => {
    timedOut = true;
    endTree(pid, 'SIGTERM');
    timer = setTimeout(endTree, GRACE_MS, pid, 'SIGKILL');
  }, worker.timeoutSeconds * 1000);
  const exited = new Promise((resolve) => child.once('exit', resolve));
  onStart?.(pid);
  await exited;
  clearTimeout(timer);
  running.delete(pid);

  // On Windows, the id of a process that has ended may already be another's.
  if (!IS_WINDOWS) endTree(pid, 'SIGKILL');
  // A process that has left the group may hold the pipes open for ever.
  await Promise.race([child, delay(GRACE_MS, undefined, { ref: false })]);
  for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();

  const { exitCode, signalCode } = child;
  const output = { stdout, lastOutput: lastOutput.trim() };
  if (timedOut)
    return {
      kind: 'timeout',
      summary: `was ended at its time limit of ${worker.timeoutSeconds} s`,
      ...output,
    };
  const summary = signalCode ? `was ended by ${received ?? signalCode}` : `exited with code ${exitCode}`;
  return { kind: exitCode === 0 ? 'exited' : 'failed', summary, ...output };
}

/** The first of a failed worker's issues: how its command ended. */
export function endingFault(origin: Origin, { summary, lastOutput }: Ending): Issue {
  const lastWords = lastOutput ? `; its last output: ${JSON.stringify(lastOutput)}` : '';
  return fault(origin, '', `was not produced in a usable form; the worker ${summary}${lastWords}`);
}
