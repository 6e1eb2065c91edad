import type { ReactNode } from 'react';
import type { RunChanges } from '../../core/changes/changes.js';
import { AnswerEntry } from './answer-entry.js';
import { ChangeSummary } from './change-summary.js';

export function ChangesSection({ changes: { answers } }: { changes: RunChanges }): ReactNode {
  return (
    <>
      <ChangeSummary />
      <ul>
        {answers.map((answer) => (
          <AnswerEntry key={answer.id} answer={answer} />
        ))}
      </ul>
    </>
  );
}
