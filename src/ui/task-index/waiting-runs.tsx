import type { ReactElement } from 'react';
import { blockingLabel, decisionTitles, pageLabels } from '../../core/labels/page.js';
import { indexLabels, openLabel, responseLabels } from '../../core/labels/task-index.js';
import { phaseTitle } from '../../core/labels/phases.js';
import { useLabels } from './index-language.js';
import type { IndexedRun } from '../../core/task-index/tasks.js';

function WaitingRun({ run }: { run: IndexedRun }): ReactElement {
  const t = useLabels();
  const name = `${t(phaseTitle(run.taskType))} ${run.seq}`;
  return (
    <li>
      <a href={run.href} className={run.blocking ? 'blocked' : undefined}>
        <span className="which">
          <b lang={run.title ? run.languages.source : undefined}>{run.title || name}</b>
          <span className="hint">
            {run.taskKey} · {name}
            {run.response !== 'unanswered' && ` · ${t(responseLabels[run.response])}`}
          </span>
        </span>
        <span className="asks">
          {run.blocking > 0 && <span className="tag bad">{t(blockingLabel(run.blocking))}</span>}
          {run.open > 0 && <span className="tag warn">{t(openLabel(run.open))}</span>}
          {run.undecided && <span className="tag accent">{t(decisionTitles[run.undecided])}</span>}
        </span>
      </a>
    </li>
  );
}

export function WaitingRuns({ runs }: { runs: IndexedRun[] }): ReactElement {
  const t = useLabels();
  return (
    <section id="needs-you">
      <h2>{t(pageLabels.needsYou)}</h2>
      {runs.length ? (
        <ol className="waiting-runs">
          {runs.map((run) => (
            <WaitingRun key={run.href} run={run} />
          ))}
        </ol>
      ) : (
        <p className="callout good">{t(indexLabels.nothingWaits)}</p>
      )}
    </section>
  );
}
