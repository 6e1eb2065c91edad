import type { ReactNode } from 'react';
import { documentLabels } from '../../../core/labels/document.js';
import { phaseTitle } from '../../../core/outline/masthead.js';
import { TASK_TYPES } from '../../../core/report/record.js';
import { Words } from '../words.js';

/** No phase is drawn as done: a task may skip any of them, and the report does not say. */
export function Phases({ current, next }: { current: string; next: string }): ReactNode {
  const known: readonly string[] = TASK_TYPES;
  const phases = new Set([...(known.includes(current) ? known : [current]), next || current]);
  return (
    <ol className="phases">
      {[...phases].map((phase) => (
        <li
          key={phase}
          className={phase === next ? 'next' : undefined}
          aria-current={phase === current ? 'step' : undefined}
        >
          <Words label={phaseTitle(phase)} />
          {phase === current && (
            <>
              {' '}
              <small>
                <Words label={documentLabels.thisRun} />
              </small>
            </>
          )}
          {phase === next && (
            <>
              {' '}
              <small>
                <Words label={documentLabels.next} />
              </small>
            </>
          )}
        </li>
      ))}
    </ol>
  );
}
