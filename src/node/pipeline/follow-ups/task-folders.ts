import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isFolder } from '../../files/read.js';
import { sha256Of } from '../../files/sha256.js';
import type { Result } from '../../../core/json/issue.js';
import type { Report } from '../../../core/report/load.js';
import { readText } from '../input-files.js';
import { recordFileOf, runFile, type Run, type RunFile } from '../manifest.js';
import { resolveInside } from '../project-path.js';
import { writeRunFile } from '../../files/write.js';
import { briefOf, type FollowUp } from './follow-up.js';

export type Fate = 'new' | 'updated' | 'already there' | 'edited and left alone';

/** What a task is known by: `work` stays the same from run to run, `row` when its title is corrected. */
interface Keys {
  work: string;
  row: string;
}

interface Task extends Partial<Keys> {
  folder: string;
  /** Its brief as we wrote it. None if someone has edited it. */
  pristine?: string;
}

const BRIEF = 'brief.md';
const STAMP = /^<!-- final-report follow-up: work (\w+), row (\w+), text (\w+) -->$/m;

const keyOf = (...parts: unknown[]): string => sha256Of(JSON.stringify(parts)).slice(0, 8);

function stamped(brief: string, { work, row }: Keys): string {
  return `${brief}\n<!-- final-report follow-up: work ${work}, row ${row}, text ${keyOf(brief)} -->\n`;
}

function folderNameOf({ id, title }: FollowUp, { work }: Keys): string {
  const words =
    `${id} ${title}`
      .slice(0, 200)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return `${[...words.join('-')].slice(0, 48).join('').replace(/-$/, '')}-${work}`;
}

/** A task is found again though its folder was renamed, or its brief rewritten, stamp and all. */
function tasksIn(parent: RunFile): Task[] {
  const folders = isFolder(parent.path) ? readdirSync(parent.path).sort() : [];
  return folders
    .filter((folder) => existsSync(join(parent.path, folder, BRIEF)))
    .map((folder) => {
      const read = readText(join(parent.path, folder, BRIEF), parent);
      const text = read.ok ? read.value.replaceAll('\r\n', '\n') : '';
      const stamp = STAMP.exec(text);
      const [, work = folder.slice(-8), row = ''] = stamp ?? [];
      const isPristine = stamp && text === stamped(text.slice(0, stamp.index - 1), { work, row });
      return { folder, work, row, pristine: isPristine ? text : undefined };
    });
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

/** Gives each follow-up a folder with a brief: never a second one, and never over an edited one. */
export function spawnTasks(
  run: Run,
  parent: RunFile,
  report: Report,
  followUps: readonly FollowUp[],
): Result<Fate[]> {
  const allKeys = keysOf(report, followUps);
  const wanted = new Set<unknown>(allKeys.map(({ work }) => work));
  const tasks = tasksIn(parent);
  const byWork = new Map(tasks.map((task) => [task.work, task]));
  const retitled = new Map(tasks.filter(({ work }) => !wanted.has(work)).map((task) => [task.row, task]));

  const fates: Fate[] = [];
  for (const [index, followUp] of followUps.entries()) {
    const keys = allKeys[index] as Keys;
    const task = byWork.get(keys.work) ?? retitled.get(keys.row);
    const text = stamped(briefOf(report, recordFileOf(run).artifactPath, followUp), keys);
    if (task && task.pristine === undefined) fates.push('edited and left alone');
    else if (task && (task.row !== keys.row || task.pristine === text)) fates.push('already there');
    else {
      const brief = runFile(
        run,
        join(parent.path, task?.folder ?? folderNameOf(followUp, keys), BRIEF),
        parent.owner,
      );
      const inside = resolveInside(run.root, brief.artifactPath, brief, '');
      const written = inside.ok ? writeRunFile(brief, text) : inside;
      if (!written.ok) return written;
      fates.push(task ? 'updated' : 'new');
    }
  }
  return { ok: true, value: fates };
}
