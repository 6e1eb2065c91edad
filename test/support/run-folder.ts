import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { join as shellJoin } from 'shlex';
import { CLI } from './run-cli.js';
import { tempDir } from './temp-dir.js';

const FIXTURES = resolve(import.meta.dirname, '../fixtures');

export const MANIFEST = 'run-manifest.json';

/** The example run's manifest, for its paths. */
export const paths = JSON.parse(readFileSync(join(FIXTURES, 'run', MANIFEST), 'utf8'));
export const RECORD = paths.expectedReportRecordPath;
export const PAGE = RECORD.replace('.data.json', '.html');
export const COPY = RECORD.replace('.data.json', '.md');

export const program = (name) => join(FIXTURES, 'programs', name);

/** A real translator, which puts `번역: ` before each string. */
export const TRANSLATOR = shellJoin([process.execPath, program('translator.js')]);

/** Starts a program, and gives what it printed once it has ended. */
export async function runProgram(command, args, { env, ...options } = {}) {
  const child = spawn(command, args, {
    env: { ...process.env, FINAL_REPORT_TRANSLATOR: undefined, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    ...options,
  });
  const [stdout, stderr, [status, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status, signal, stdout, stderr };
}

/** A project folder, with the means to change it and to run the built command in it. */
export class RunFolder {
  constructor(root) {
    this.root = root;
  }

  path(name) {
    return join(this.root, name);
  }

  read(name) {
    return readFileSync(this.path(name), 'utf8');
  }

  json(name) {
    return JSON.parse(this.read(name));
  }

  write(name, content) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), typeof content === 'string' ? content : JSON.stringify(content, null, 2));
    return this;
  }

  edit(name, change) {
    const value = this.json(name);
    change(value);
    return this.write(name, value);
  }

  replace(name, from, to) {
    if (!this.read(name).includes(from)) throw new Error(`${name} does not hold ${from}`);
    return this.write(
      name,
      this.read(name).replace(from, () => to),
    );
  }

  manifest(keys) {
    return this.edit(MANIFEST, (manifest) => Object.assign(manifest, keys));
  }

  /** Every file's text and every folder's name, but for git's own. */
  files() {
    const entries = readdirSync(this.root, { recursive: true, withFileTypes: true })
      .map((entry) => [relative(this.root, join(entry.parentPath, entry.name)), entry])
      .filter(([name]) => !name.split('/').includes('.git'));
    return Object.fromEntries(
      entries.map(([name, entry]) => [name, entry.isFile() ? this.read(name) : null]),
    );
  }

  /** The names that differ from an earlier `files()`. */
  changedSince(before) {
    const now = this.files();
    return Object.keys({ ...before, ...now })
      .filter((name) => before[name] !== now[name])
      .sort();
  }

  cli(args, options) {
    return runProgram(process.execPath, [CLI, ...args], { cwd: this.root, ...options });
  }

  finalize(...args) {
    return this.cli(['finalize', '--run-manifest', MANIFEST, '--json', ...args]).then(resultOf);
  }
}

/** What `finalize --json` printed, with each step's status and detail under its name. */
export function resultOf({ status, stdout, stderr }) {
  if (!stdout) throw new Error(stderr);
  const result = JSON.parse(stdout);
  const byName = (key) => Object.fromEntries(result.steps.map((step) => [step.name, step[key]]));
  return { ...result, exitCode: status, stderr, statuses: byName('status'), details: byName('detail') };
}

/** Pastes a failed result's command into a shell, in another folder. */
export function resume({ recovery }, env) {
  return runProgram('sh', ['-c', recovery.resumeCommand], { cwd: tempDir(), env }).then(resultOf);
}

export function exampleRun(name = 'project') {
  const root = join(tempDir(), name);
  cpSync(join(FIXTURES, 'run'), root, { recursive: true });
  return new RunFolder(root);
}
