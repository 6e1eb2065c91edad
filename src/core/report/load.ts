import { loadMarkdown } from '../markdown/load.js';
import { checkCore } from './check-core.js';
import { sha256Hex, type Digest } from '../json/digest.js';
import { isMarkdownPath, padSeq, seqInName } from './file-names.js';
import type { Result } from '../json/issue.js';
import { recordOrigin } from './owners.js';
import { readJson } from '../json/read-json.js';
import type { Report, RunIdentity } from './report.js';

export type { Report, RunIdentity };

/** Reads a Markdown plan, or a data file whose core is sound. `digest` lets a host pass in its native SHA-256. */
export function loadReport(bytes: Uint8Array, path: string, digest: Digest = sha256Hex): Result<Report> {
  if (isMarkdownPath(path)) return loadMarkdown([{ path, bytes }], { digest });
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
