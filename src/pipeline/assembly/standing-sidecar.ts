import { existsSync } from 'node:fs';
import { readSidecar, sidecarPathFor } from '../../files/sidecar-file.js';
import { refuse, type Result } from '../../report/issue.js';
import type { Report } from '../../report/load.js';
import { userOrigin } from '../../response/read-sidecar.js';
import type { Sidecar } from '../../sidecar/sidecar.js';

/** The person's response to an earlier report, if there is one. One given to another version is refused. */
export function standingSidecarOf(report: Report): Result<Sidecar | undefined> {
  const path = sidecarPathFor(report);
  if (!existsSync(path)) return { ok: true, value: undefined };
  const sidecar = readSidecar(path);
  if (!sidecar.ok || sidecar.value.frontmatter['source-data-sha256'] === report.sha256) return sidecar;
  return refuse(
    userOrigin(path),
    'source-data-sha256',
    'names another version of the report; confirm the decision on its page and export again',
  );
}
