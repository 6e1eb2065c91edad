import { existsSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { validate } from '../../../core/generated/invocation.validate.js';
import { quoteValue, refuse, type Result } from '../../../core/json/issue.js';
import { checkSchema } from '../../../core/json/schema-issues.js';
import { writeRunFile } from '../../files/write.js';
import { jsonText, readText } from '../input-files.js';
import { runFile, runTag, RUNTIME, type Run, type RunFile } from '../manifest.js';
import { resolveInside } from '../project-path.js';
import {
  invocationFileOf,
  modifiedAt,
  readInvocations,
  TRANSLATOR,
  type Audience,
  type Invocation,
} from './invocations.js';
import type { Request, Role, RoleFiles } from './role.js';

/** Each role brings its own parsers, so only the one that is needed is loaded. */
export async function roleOf(audience: Audience): Promise<Role> {
  if (audience === 'report-writer') return (await import('../writer/role.js')).WRITER_ROLE;
  if (audience === TRANSLATOR) return (await import('../translator/role.js')).TRANSLATOR_ROLE;
  return (await import('../verification/role.js')).VERIFIER_ROLE;
}

export function saveInvocation(run: Run, invocation: Invocation): Result<Invocation> {
  const saved = writeRunFile(invocationFileOf(run, invocation.invocationId), jsonText(invocation));
  return saved.ok ? { ok: true, value: invocation } : saved;
}

/** The first of `name`, `name-r2`, `name-r3` and so on that is free. */
function firstFree(name: string, letter: string, isTaken: (candidate: string) => boolean): string {
  for (let attempt = 1; ; attempt++) {
    const candidate = attempt === 1 ? name : `${name}-${letter}${attempt}`;
    if (!isTaken(candidate)) return candidate;
  }
}

export function checkName(run: Run, key: string, name: string): Result<string> {
  const { pattern, description } = NAME;
  if (pattern.test(name)) return { ok: true, value: name };
  return refuse(run.manifestFile, '', `${key} must be ${description}, but is ${quoteValue(name)}`);
}

/** Names become parts of file names. */
const NAME = {
  pattern: /^[A-Za-z0-9][\w.-]{0,159}$/,
  description: 'letters, digits, dots, hyphens and underscores',
};

/** A prompt that has been sent is never overwritten. One that is only reserved may be. */
function promptFileOf(
  run: Run,
  request: Request,
  usual: RunFile,
  waiting: readonly Invocation[],
): Result<RunFile> {
  const isTaken = (path: string): boolean =>
    existsSync(path) && !waiting.some(({ promptPath }) => resolve(run.root, promptPath) === path);
  if (request.promptPath === undefined) {
    const extension = extname(usual.path);
    const stem = usual.path.slice(0, usual.path.length - extension.length);
    const letter = request.audience === 'report-writer' ? 'a' : 'r';
    const free = firstFree(stem, letter, (candidate) => isTaken(candidate + extension));
    return { ok: true, value: runFile(run, free + extension, RUNTIME) };
  }
  const file = runFile(run, request.promptPath, RUNTIME);
  const inside = resolveInside(run.root, request.promptPath, file, '');
  if (!inside.ok) return inside;
  return isTaken(file.path)
    ? refuse(file, '', 'exists; give this prompt a new path')
    : { ok: true, value: file };
}

function idOf(
  run: Run,
  request: Request,
  name: string,
  all: readonly Invocation[],
  waiting: readonly Invocation[],
): Result<string> {
  const isTaken = (id: string): boolean =>
    all.some((one) => one.invocationId === id && !waiting.includes(one));
  const id = request.invocationId ?? firstFree(`${runTag(run)}-${name}`, 'r', isTaken);
  if (isTaken(id))
    return refuse(invocationFileOf(run, id), '', 'has been used; give this invocation a new id');
  const other = waiting.find(({ invocationId }) => invocationId !== id);
  if (other && request.audience === TRANSLATOR) {
    const reason =
      'is reserved and not dispatched yet; dispatch it, or retire it with "agent-prompt reject-result"';
    return refuse(invocationFileOf(run, other.invocationId), '', reason);
  }
  return checkName(run, 'the invocation id', id);
}

export interface Reserved {
  invocation: Invocation;
  prompt: string;
}

/**
 * Writes a worker's prompt and reserves an invocation for it, in place of any that has not been dispatched.
 * `checkFiles` may refuse the role's paths before anything is written.
 */
export async function reserve(
  run: Run,
  request: Request,
  checkFiles?: (files: RoleFiles) => Result<unknown>,
): Promise<Result<Reserved>> {
  const { audience, worker = audience, correctionsPath, retryOf } = request;
  const role = await roleOf(audience);
  const named = checkName(run, "a worker's name", worker);
  const all = named.ok ? readInvocations(run) : named;
  if (!all.ok) return all;
  const own = all.value.filter((one) => one.audience === audience && one.worker === worker);
  const busy = own.find(({ status }) => status === 'dispatched');
  if (busy) {
    const reason =
      'is still dispatched; collect it with "team await", or retire it with "agent-prompt reject-result"';
    return refuse(invocationFileOf(run, busy.invocationId), '', reason);
  }

  const waiting = own.filter(({ status }) => status === 'reserved');
  const id = idOf(run, request, role.nameOf?.(run, worker) ?? worker, all.value, waiting);
  if (!id.ok) return id;
  const files = role.filesOf(run, id.value);
  if (!files.ok) return files;
  const checked = checkFiles?.(files.value);
  if (checked?.ok === false) return checked;
  const same = waiting.find(({ invocationId }) => invocationId === id.value);
  const history = promptFileOf(run, request, files.value.prompt, same ? [same] : []);
  if (!history.ok) return history;
  const made = role.promptOf(run, request, files.value, history.value);
  if (!made.ok) return made;

  const { text, ...details } = made.value;
  const earlier = same && readText(resolve(run.root, same.promptPath), history.value);
  if (earlier?.ok && earlier.value === text && same)
    return { ok: true, value: { invocation: same, prompt: text } };

  const completionPath = files.value.completion.artifactPath;
  const invocation: Invocation = {
    invocationId: id.value,
    number: (all.value.at(-1)?.number ?? 0) + 1,
    audience,
    worker,
    status: 'reserved',
    promptPath: history.value.artifactPath,
    resultPath: files.value.result.artifactPath,
    workerResultPath: files.value.workerResult.artifactPath,
    completionPath,
    earlierMtimeMs: modifiedAt(run, completionPath),
    correctionsPath,
    retryOf: retryOf?.invocationId ?? same?.retryOf,
    ...details,
  };
  const valid = checkSchema(validate, invocation, invocationFileOf(run, id.value));
  if (!valid.ok) return valid;
  const replaced = waiting
    .filter((one) => one !== same)
    .map((one): Invocation => ({ ...one, status: 'rejected', note: `replaced by ${id.value}` }));
  // The prompt comes first, so that a kill never leaves a reservation with another version's prompt.
  const written = writeRunFile(history.value, text);
  if (!written.ok) return written;
  for (const one of [...replaced, invocation]) {
    const saved = saveInvocation(run, one);
    if (!saved.ok) return saved;
  }
  return { ok: true, value: { invocation, prompt: text } };
}
