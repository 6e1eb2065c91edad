import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isFolder } from '../../files/read.js';
import { sha256Of } from '../../files/sha256.js';
import type { Result } from '../../../core/json/issue.js';
import { textOf } from '../../../core/json/json-value.js';
import type { Report } from '../../../core/report/load.js';
import { readText } from '../input-files.js';
import { updateLocked } from '../ledger-lock.js';
import { recordFileOf, runFile, type Run, type RunFile } from '../manifest.js';
import { resolveInside } from '../project-path.js';
import { writeRunFile } from '../../files/write.js';
import { briefOf, type FollowUp } from './follow-up.js';

export type SpawnResult =
  'new' | 'updated' | 'already there' | 'edited and left alone' | 'moved away or deleted';

/** `work` comes from the title and is the same in every run. `row` comes from the run and the id. */
interface Keys {
  work: string;
  row: string;
}

interface Task extends Partial<Keys> {
  folder: string;
  brief: string;
  isEdited: boolean;
}

/** Enough for `done/2026/05/<task>`. */
const MAX_DEPTH = 5;

const BRIEF = 'brief.md';
const STAMP = /^<!-- final-report follow-up: work (\w+), row (\w+), text (\w+) -->$/m;

const keyOf = (...parts: unknown[]): string => sha256Of(JSON.stringify(parts)).slice(0, 8);

function stamped(brief: string, { work, row }: Keys): string {
  return `${brief}\n<!-- final-report follow-up: work ${work}, row ${row}, text ${keyOf(brief)} -->\n`;
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** A folder keeps its name when its task gets another title, so the usual name may be taken. */
function freeFolderFor(parent: RunFile, { id, title }: FollowUp, { work }: Keys): string {
  const words = wordsOf(`${id} ${title}`.slice(0, 200)).join('-');
  const stem = [...words].slice(0, 48).join('').replace(/-$/, '');
  let name = `${stem}-${work}`;
  for (let copy = 2; existsSync(join(parent.path, name, BRIEF)); copy++) name = `${stem}-${copy}-${work}`;
  return name;
}

/** The folders that hold a brief, also those that were sorted into others, such as `done/`. */
function* taskFoldersIn(root: string, folder = '', depth = 0): Iterable<string> {
  if (depth === MAX_DEPTH || !isFolder(join(root, folder))) return;
  for (const name of readdirSync(join(root, folder)).sort()) {
    if (existsSync(join(root, folder, name, BRIEF))) yield join(folder, name);
    else yield* taskFoldersIn(root, join(folder, name), depth + 1);
  }
}

/** A task is found again though its folder was renamed or moved, or its brief rewritten, stamp and all. */
function tasksIn(parent: RunFile): Task[] {
  return [...taskFoldersIn(parent.path)].map((folder) => {
    const read = readText(join(parent.path, folder, BRIEF), parent);
    const brief = read.ok ? read.value.replaceAll('\r\n', '\n') : '';
    const stamp = STAMP.exec(brief);
    const [, work = basename(folder).slice(-8), row = ''] = stamp ?? [];
    const isEdited = !stamp || brief !== stamped(brief.slice(0, stamp.index - 1), { work, row });
    return { folder, work, row, brief, isEdited };
  });
}

/**
 * An id can be given to other work, so a new title is a correction only if the description is the same and at
 * least half of the title's words are. When in doubt, a second folder costs less than a lost task.
 */
function isRetitled({ brief }: Task, { title, row }: FollowUp): boolean {
  const description = textOf(row.description).trim().replaceAll('\r\n', '\n');
  const [before, now] = [new Set(wordsOf(/^# (.*)/m.exec(brief)?.[1] ?? '')), new Set(wordsOf(title))];
  const shared = [...now].filter((word) => before.has(word)).length;
  return (
    description !== '' &&
    brief.includes(`\n\n${description}\n`) &&
    2 * shared >= Math.max(before.size, now.size)
  );
}

function keysOf(report: Report, followUps: readonly FollowUp[]): Keys[] {
  const uses = new Map<string, number>();
  return followUps.map(({ id, title }) => {
    uses.set(title, (uses.get(title) ?? 0) + 1);
    return {
      work: keyOf(report.taskKey, title, uses.get(title)),
      row: keyOf(report.taskKey, report.taskType, report.seq, id),
    };
  });
}

function writeBrief(run: Run, parent: RunFile, folder: string, text: string): Result<unknown> {
  const brief = runFile(run, join(parent.path, folder, BRIEF), parent.owner);
  const inside = resolveInside(run.root, brief.artifactPath, brief, '');
  return inside.ok ? writeRunFile(brief, text) : inside;
}

/** `spawned` holds the `work` key and the title of each task that has had a folder, and is brought up to date. */
function spawnMissing(
  run: Run,
  parent: RunFile,
  report: Report,
  followUps: readonly FollowUp[],
  spawned: Map<string | undefined, string>,
): Result<SpawnResult[]> {
  const allKeys = keysOf(report, followUps);
  const wanted = new Set<unknown>(allKeys.map(({ work }) => work));
  const tasks = tasksIn(parent);
  const byWork = new Map(tasks.map((task) => [task.work, task]));
  const unclaimed = tasks.filter(({ work }) => !wanted.has(work));

  const results: SpawnResult[] = [];
  for (const [index, followUp] of followUps.entries()) {
    const keys = allKeys[index] as Keys;
    const task =
      byWork.get(keys.work) ??
      unclaimed.find((other) => other.row === keys.row && isRetitled(other, followUp));
    const text = stamped(briefOf(report, recordFileOf(run).artifactPath, followUp), keys);
    if (!task && spawned.has(keys.work)) results.push('moved away or deleted');
    else if (task?.isEdited) results.push('edited and left alone');
    else if (task && (task.row !== keys.row || task.brief === text)) results.push('already there');
    else {
      const written = writeBrief(run, parent, task?.folder ?? freeFolderFor(parent, followUp, keys), text);
      if (!written.ok) return written;
      // The earlier title has no brief any more, so a task with that title would need a new one.
      if (task && task.work !== keys.work) spawned.delete(task.work);
      results.push(task ? 'updated' : 'new');
    }
    spawned.set(keys.work, followUp.title);
  }
  return { ok: true, value: results };
}

/**
 * Gives each follow-up a folder with a brief: never a second one, and never over an edited one. The list of spawned
 * tasks lies beside the folder, so that it outlasts whatever is done inside. It is written last, in case of a kill.
 */
export async function spawnTasks(
  run: Run,
  parent: RunFile,
  report: Report,
  followUps: readonly FollowUp[],
): Promise<Result<SpawnResult[]>> {
  const list = runFile(run, `${parent.artifactPath}.spawned.txt`, parent.owner);
  const inside = resolveInside(run.root, list.artifactPath, list, '');
  if (!inside.ok) return inside;
  return updateLocked(list.path, list, (current = '') => {
    const spawned = new Map(
      Array.from(current.matchAll(/^(\w+) (.*)/gm), ([, work, title = '']) => [work, title]),
    );
    const results = spawnMissing(run, parent, report, followUps, spawned);
    if (!results.ok) return results;
    const text = Array.from(spawned, ([work, title]) => `${work} ${title}\n`).join('');
    return { ok: true, value: { text, result: results.value } };
  });
}
