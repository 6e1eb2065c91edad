import type { MarkdownPlan } from '../markdown/plan.js';
import { checkCore } from './check-core.js';
import { sha256Hex, type Digest } from '../json/digest.js';
import { padSeq, seqInName } from './file-names.js';
import type { Result } from '../json/issue.js';
import { recordOrigin } from './owners.js';
import { readJson } from '../json/read-json.js';
import type { ReportRecord } from './record.js';

/** What names a run, and the version of its report. */
export interface RunIdentity {
  taskKey: string;
  taskType: string;
  seq: string;
  /** Of the data file's bytes, as read. */
  sha256: string;
}

export interface Report extends RunIdentity {
  record: ReportRecord;
  /** The data file's path, or in a browser its name. */
  path: string;
  /** Present when the report is Markdown. `record` then holds only its title and questions. */
  markdown?: MarkdownPlan;
}

/** Reads a data file whose core is sound. `digest` lets a host pass in its native SHA-256. */
export function loadReport(bytes: Uint8Array, path: string, digest: Digest = sha256Hex): Result<Report> {
  const data = readJson(bytes, recordOrigin(path));
  const core = data.ok ? checkCore(data.value, path) : data;
  if (!core.ok) return core;
  const { taskKey, taskType, seq } = core.value.header;
  return {
    ok: true,
    value: {
      record: core.value,
      path,
      taskKey,
      taskType,
      seq: padSeq(seq ?? seqInName(path) ?? ''),
      sha256: digest(bytes),
    },
  };
}
