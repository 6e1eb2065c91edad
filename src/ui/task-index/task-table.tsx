import type { ReactElement } from 'react';
import { blockingLabel } from '../../core/labels/page.js';
import { decidedLabels, indexLabels, openLabel, responseLabels } from '../../core/labels/task-index.js';
import { phaseTitle } from '../../core/labels/phases.js';
import { toneOf, type Tone } from '../../core/outline/tone.js';
import { useLabels } from './index-language.js';
import type { ResponseState } from '../../core/task-index/run-summary.js';
import { needsPerson, type IndexedRun, type Task } from '../../core/task-index/tasks.js';

const COLUMNS = ['run', 'verdict', 'questions', 'response'] as const;

const RESPONSE_TONES: Partial<Record<ResponseState, Tone>> = {
  unanswered: 'warn',
  partly: 'warn',
  answered: 'good',
  'earlier-version': 'warn',
  unusable: 'bad',
};

function RunRow({ run, hasVerdicts }: { run: IndexedRun; hasVerdicts: boolean }): ReactElement {
  const t = useLabels();
  const { superseded, languages } = run;
  // Only a run that waits for the person may alarm them.
  const tag = (tone?: Tone): string | undefined =>
    tone && (tone === 'good' ? !superseded : needsPerson(run)) ? `tag ${tone}` : undefined;
  const day = /^\d{4}-\d\d-\d\d/.exec(run.createdAt)?.[0];
  return (
    <tr className={superseded ? 'superseded' : undefined}>
      <th scope="row">
        <a href={run.href}>{`${t(phaseTitle(run.taskType))} ${run.seq}`}</a>{' '}
        <small>{[day, superseded && t(indexLabels.superseded)].filter(Boolean).join(' · ')}</small>
        {run.title && <div lang={languages.source}>{run.title}</div>}
      </th>
      {hasVerdicts && (
        <td>
          {run.verdict && (
            <span className={`token ${superseded ? 'plain' : toneOf(run.verdict)}`}>{run.verdict}</span>
          )}
        </td>
      )}
      <td>
        <div>{t(run.open ? openLabel(run.open) : indexLabels.noneOpen)}</div>
        {run.blocking > 0 && <div className={tag('bad')}>{t(blockingLabel(run.blocking))}</div>}
      </td>
      <td>
        <div className={tag(RESPONSE_TONES[run.response])}>{t(responseLabels[run.response])}</div>
        {run.decided && <div>{t(decidedLabels[run.decided])}</div>}
      </td>
    </tr>
  );
}

export function TaskTable({ task }: { task: Task }): ReactElement {
  const t = useLabels();
  const hasVerdicts = task.runs.some(({ verdict }) => verdict);
  const columns = COLUMNS.filter((column) => hasVerdicts || column !== 'verdict');
  return (
    <section>
      <h2>{task.taskKey}</h2>
      <table className="task-runs">
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {t(indexLabels[column])}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {task.runs.map((run) => (
            <RunRow key={run.href} run={run} hasVerdicts={hasVerdicts} />
          ))}
        </tbody>
      </table>
    </section>
  );
}
