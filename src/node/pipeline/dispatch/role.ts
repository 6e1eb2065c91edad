import type { Issue, Result } from '../../../core/json/issue.js';
import type { Run, RunFile } from '../manifest.js';
import type { Audience, Invocation } from './invocations.js';
import type { Ending } from './process.js';

/** What the lead asks of a worker. Paths are relative to the project root. */
export interface Request extends Pick<Invocation, 'instructionPath' | 'correctionsPath'> {
  audience: Audience;
  /** A verifier's name. The writer and the translator are named after their audience. */
  worker?: string;
  invocationId?: string;
  promptPath?: string;
  /** The failed invocation to repeat. */
  retryOf?: Invocation;
}

export interface RoleFiles {
  result: RunFile;
  /** The file that the roster names. */
  workerResult: RunFile;
  /** The file that the worker writes last. */
  completion: RunFile;
  /** Where the prompt is kept unless that name is taken. */
  prompt: RunFile;
}

export interface RolePrompt extends Pick<Invocation, 'instructionPath' | 'restorePath' | 'fingerprints'> {
  text: string;
}

/** What differs between the writer, a verifier and the translator. The runner does the rest. */
export interface Role {
  /** Ends the invocation's id. Default: the worker's name. */
  nameOf?: (run: Run, worker: string) => string;
  filesOf: (run: Run, invocationId: string) => Result<RoleFiles>;
  /** `history` is where the prompt will be kept. */
  promptOf: (run: Run, request: Request, files: RoleFiles, history: RunFile) => Result<RolePrompt>;
  /** Clears the way for the worker, and gives the environment variables with its paths. */
  begin: (run: Run, invocation: Invocation) => Result<Record<string, string>>;
  /** Checks the worker's files and takes them into the run. Safe to repeat. Gives warnings. */
  collect: (run: Run, invocation: Invocation, ending: Ending) => Promise<Result<Issue[]>>;
  /** Puts back what a failed worker changed. Gives a copy of what it left. */
  undo?: (run: Run, invocation: Invocation) => Result<RunFile | undefined>;
  /** Whether a failed worker gets a second attempt at once. */
  deservesRetry?: (run: Run, failed: Invocation) => boolean;
}
