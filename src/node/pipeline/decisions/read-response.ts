import { existsSync } from 'node:fs';
import { readReport } from '../../files/read-report.js';
import { readSidecar, sidecarPathFor } from '../../files/sidecar-file.js';
import type { Result } from '../../../core/json/issue.js';
import type { Report } from '../../../core/report/load.js';
import { consumeResponse, type ConsumedResponse } from '../../../core/judge/judge.js';
import type { Sidecar } from '../../../core/sidecar/sidecar.js';
import { historyPathOf } from '../../files/earlier-record.js';

/** The version of a report that a sidecar names by hash: the report itself, or a copy that assembly kept. */
export function versionNamedBy({ frontmatter }: Sidecar, report: Report): Report | undefined {
  const sha256 = frontmatter['source-data-sha256'];
  if (sha256 === report.sha256) return report;
  const kept = sha256 ? readReport(historyPathOf(report.path, sha256)) : undefined;
  return kept?.ok && kept.value.sha256 === sha256 ? kept.value : undefined;
}

/** The response to a report that is already loaded. With no sidecar in its place, `standing` is `absent`. */
export function responseTo(report: Report, sidecarPath?: string): Result<ConsumedResponse> {
  const path = sidecarPath ?? sidecarPathFor(report);
  if (sidecarPath === undefined && !existsSync(path)) return { ok: true, value: consumeResponse(report) };
  const sidecar = readSidecar(path);
  if (!sidecar.ok) return sidecar;
  const answeredVersion = versionNamedBy(sidecar.value, report);
  return { ok: true, value: consumeResponse(report, { sidecar: sidecar.value, path, answeredVersion }) };
}

/** `consumeResponse` from paths. The sidecar is looked for in its proper place unless one is named. */
export function readResponse(dataPath: string, sidecarPath?: string): Result<ConsumedResponse> {
  const report = readReport(dataPath);
  return report.ok ? responseTo(report.value, sidecarPath) : report;
}
