import { readPickedFile } from '../browser/picked-files.js';
import { formatIssue, refuse, type Issue, type Result } from '../../core/json/issue.js';
import { loadSidecar, userOrigin } from '../../core/response/read-sidecar.js';
import type { Sidecar } from '../../core/sidecar/sidecar.js';
import { loadSidecarIntoDraft, showFileErrors } from '../store/load-sidecar.js';
import type { Session } from '../store/session.js';

async function readSidecarFile(file: File): Promise<Result<Sidecar>> {
  if (/\.(json|html)$/i.test(file.name))
    return refuse(
      userOrigin(file.name),
      '',
      'is no sidecar; this page loads only a user-response-*.md of its own report',
    );
  const bytes = await readPickedFile(file);
  return bytes.ok ? loadSidecar(bytes.value, file.name) : bytes;
}

export async function loadSidecarFiles(session: Session, files: readonly File[]): Promise<void> {
  let issues: Issue[] = [];
  for (const file of files) {
    const sidecar = await readSidecarFile(file);
    if (sidecar.ok) loadSidecarIntoDraft(session, file.name, sidecar.value, true);
    else issues = issues.concat(sidecar.issues);
  }
  if (issues.length) showFileErrors(session, issues.map(formatIssue));
}
