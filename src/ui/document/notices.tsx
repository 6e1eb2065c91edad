import type { ReactNode } from 'react';
import { countLabels, documentLabels } from '../../core/labels/document.js';
import type { Label } from '../../core/labels/label.js';
import type { Issue } from '../../core/json/issue.js';
import { useView } from './view.js';
import { Words } from './words.js';

/** `validate` and `translation check` list the rest. */
const MOST_ENTRIES = 100;

interface Entry {
  label: Label;
  path: string;
  reason?: string;
}

function Notice({ title, entries }: { title: (count: number) => Label; entries: Entry[] }): ReactNode {
  if (entries.length === 0) return null;
  return (
    <details className="report-notice">
      <summary>
        <Words label={title(entries.length)} />
      </summary>
      <ul>
        {entries.slice(0, MOST_ENTRIES).map(({ label, path, reason }, index) => (
          <li key={index}>
            <b>
              <Words label={label} />
            </b>{' '}
            <code className="literal">{path}</code> <span lang="en">{reason}</span>
          </li>
        ))}
        {entries.length > MOST_ENTRIES && (
          <li>
            <Words label={countLabels.andMore(entries.length - MOST_ENTRIES)} />
          </li>
        )}
      </ul>
    </details>
  );
}

/** What the reader should know before trusting the page: the report's faults, and gaps in its translation. */
export function Notices({ issues }: { issues: readonly Issue[] }): ReactNode {
  const { translation, translationError, languages } = useView();
  const faults = issues.map(({ severity, fieldPath, reason }) => ({
    label: documentLabels[severity],
    path: fieldPath,
    reason,
  }));
  const gaps = [
    ...(translation?.outdated ?? []).map((path) => ({ label: documentLabels.outdatedTranslation, path })),
    ...(translation?.missing ?? []).map((path) => ({ label: documentLabels.missingTranslation, path })),
  ];
  const [reading, source] = [languages.reading, languages.source].map(
    (tag) => tag.toLowerCase().split(/[-_]/)[0],
  );
  return (
    <>
      <Notice title={countLabels.issues} entries={faults} />
      <Notice title={countLabels.untranslated} entries={gaps} />
      {!translation && translationError && (
        <p className="report-notice">
          <Words label={documentLabels.brokenTranslation} /> <span lang="en">{translationError}</span>
        </p>
      )}
      {!translation && !translationError && reading !== source && (
        <p className="report-notice">
          <Words label={documentLabels.noTranslation} />
        </p>
      )}
    </>
  );
}
