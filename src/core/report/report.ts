import type { MarkdownPlan } from '../markdown/plan.js';
import type { ReportRecord } from './record.js';

/** What names a run, and the version of its report. */
export interface RunIdentity {
  taskKey: string;
  taskType: string;
  seq: string;
  /** Of the file's bytes, as read. */
  sha256: string;
}

export interface Report extends RunIdentity {
  record: ReportRecord;
  /** The file's path, or in a browser its name. */
  path: string;
  /** Present when the report is Markdown. `record` then holds only its title and questions. */
  markdown?: MarkdownPlan;
}
