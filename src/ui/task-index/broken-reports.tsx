import type { ReactElement } from 'react';
import { indexLabels, moreFaultsLabel } from '../../core/labels/task-index.js';
import { formatIssue } from '../../core/json/issue.js';
import { useLabels } from './index-language.js';
import type { BrokenReport } from '../../core/task-index/run-summary.js';

const MOST_FAULTS = 5;

export function BrokenReports({ reports }: { reports: BrokenReport[] }): ReactElement {
  const t = useLabels();
  return (
    <section id="broken">
      <h2>{t(indexLabels.broken)}</h2>
      {reports.map(({ name, issues }) => (
        <div key={name} className="callout bad">
          <h3>{name}</h3>
          <ul>
            {issues.slice(0, MOST_FAULTS).map((issue, index) => (
              // The index may be shared, so it holds no path from outside its folder.
              <li key={index} lang="en">
                {formatIssue({ ...issue, artifactPath: '' })}
              </li>
            ))}
            {issues.length > MOST_FAULTS && <li>{t(moreFaultsLabel(issues.length - MOST_FAULTS))}</li>}
          </ul>
        </div>
      ))}
    </section>
  );
}
