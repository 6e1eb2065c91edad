import { formatIssue, type Issue } from '../../core/json/issue.js';
import type { SavedResponse } from './save.js';

/** How the command that runs a server takes part. */
export interface SiteHost {
  /** Whether an agent waits for the next export. */
  isWaiting: () => boolean;
  /** A sidecar is on disk, and the reply that says so has left. */
  onSaved: (saved: SavedResponse) => void;
  /** A page that shows the current version has asked for its status, so it is open in a browser. */
  onVisit?: () => void;
  /** Faults that do not stop the server. */
  onIssues: (issues: readonly Issue[]) => void;
}

/** A fault that comes back with every keystroke is passed on once, and as a warning, since none ends the command. */
export function warningOnce(onMessage: (message: string) => void): SiteHost['onIssues'] {
  const passed = new Set<string>();
  return (issues) => {
    for (const line of issues.map((issue) => formatIssue({ ...issue, severity: 'warning' }))) {
      if (!passed.has(line)) onMessage(line);
      passed.add(line);
    }
  };
}
