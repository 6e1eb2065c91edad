import { quoteValue } from '../json/issue.js';
import type { RunIdentity } from '../report/report.js';
import { timestampOf } from '../json/timestamp.js';
import type { Frontmatter } from '../sidecar/sidecar.js';

type RunName = Pick<RunIdentity, 'taskType' | 'seq'>;

export function sidecarNameOf({ taskType, seq }: RunName): string {
  return `user-response-${taskType}-${seq}.md`;
}

/** Where the sidecar belongs: in a task's folder, or beside a Markdown plan. */
export function sidecarPlaceOf(run: RunName & { roundsPlace?: string }): string {
  return `${run.roundsPlace ?? `runs/${run.taskType}/user-responses`}/${sidecarNameOf(run)}`;
}

export function frontmatterOf(run: RunIdentity & { isMarkdown?: boolean }, createdAt: Date): Frontmatter {
  const { taskKey, taskType, seq, sha256, isMarkdown } = run;
  // A browser cannot know where the report lies, so a record's paths follow the convention. A plan's task key is its name.
  const stem = `runs/${taskType}/reports/final-report-${taskType}-${seq}`;
  return {
    'task-key': taskKey,
    'task-type': taskType,
    seq,
    'source-report': isMarkdown ? taskKey : `${stem}.md`,
    'source-data': isMarkdown ? taskKey : `${stem}.data.json`,
    'source-data-sha256': sha256,
    'created-by': 'user',
    'created-at': timestampOf(createdAt),
  };
}

export type Fit =
  | { kind: 'current' }
  /** The same run, but the hash differs or is missing. */
  | { kind: 'other-version'; key: string; reason: string }
  | { kind: 'other-run'; key: string; reason: string };

/** Whether a sidecar with this frontmatter answers this very report. */
export function fitOf(frontmatter: Readonly<Record<string, string | undefined>>, run: RunIdentity): Fit {
  const expected = { 'task-key': run.taskKey.trim(), 'task-type': run.taskType, seq: run.seq };
  for (const [key, value] of Object.entries(expected)) {
    const found = frontmatter[key];
    if (found !== undefined && found.trim() !== value) {
      return {
        kind: 'other-run',
        key,
        reason: `is ${quoteValue(found)}, but the report's is ${quoteValue(value)}`,
      };
    }
  }
  const key = 'source-data-sha256';
  if (frontmatter[key] === run.sha256) return { kind: 'current' };
  const reason = frontmatter[key]
    ? 'is not the hash of this report: the report has changed since these answers were given'
    : 'is missing, so the report may have changed since these answers were given';
  return { kind: 'other-version', key, reason };
}
