import { readPickedFile } from '../../browser/picked-files.js';
import { formatIssue } from '../../report/issue.js';
import { loadSidecar } from '../../response/read-sidecar.js';
import { takeSidecar, tellFileFaults } from '../../widgets/session/load-sidecar.js';
import type { Session } from '../../widgets/session/session.js';

export async function loadSidecarFiles(session: Session, files: readonly File[]): Promise<void> {
  for (const file of files) {
    const bytes = await readPickedFile(file);
    const sidecar = bytes.ok ? loadSidecar(bytes.value, file.name) : bytes;
    if (sidecar.ok) takeSidecar(session, file.name, sidecar.value, true);
    else tellFileFaults(session, sidecar.issues.map(formatIssue));
  }
}
