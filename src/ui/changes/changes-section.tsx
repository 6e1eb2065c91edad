import type { ReactNode } from 'react';
import { changeLabels } from '../../core/labels/changes.js';
import type { Label } from '../../core/labels/label.js';
import { needsSecondLook } from '../../core/changes/answers.js';
import type { RunChanges } from '../../core/changes/changes.js';
import { Words } from '../document/words.js';
import { AnswerEntry } from './answer-entry.js';
import { Added, Removed, Reworded } from './change-entry.js';

/** A group with more lines than this starts folded, so that it does not bury the report. */
const MAX_OPEN = 12;

function Group({ title, open, children }: { title: Label; open: boolean; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <details open={open}>
      <summary>
        <h3>
          <Words label={title} />
        </h3>{' '}
        <span className="change-count">{children.length}</span>
      </summary>
      <ul>{children}</ul>
    </details>
  );
}

/** The body of the section that `changeLabels.title` heads. */
export function ChangesSection({
  changes: { answers, reworded, added, removed },
}: {
  changes: RunChanges;
}): ReactNode {
  const isSame = reworded.length + added.length + removed.length === 0;
  return (
    <div className="changes">
      <p className="changes-scope">
        {isSame && (
          <>
            <Words label={changeLabels.nothing} />{' '}
          </>
        )}
        <Words label={changeLabels.scope} />
      </p>
      <Group title={changeLabels.answers} open={answers.length <= MAX_OPEN || answers.some(needsSecondLook)}>
        {answers.map((answer) => (
          <AnswerEntry key={answer.id} answer={answer} />
        ))}
      </Group>
      <Group title={changeLabels.reworded} open={reworded.flatMap(({ fields }) => fields).length <= MAX_OPEN}>
        {reworded.map((change, index) => (
          <Reworded key={index} change={change} />
        ))}
      </Group>
      <Group title={changeLabels.added} open={added.length <= MAX_OPEN}>
        {added.map((change, index) => (
          <Added key={index} change={change} />
        ))}
      </Group>
      <Group title={changeLabels.removed} open={removed.flatMap(({ fields }) => fields).length <= MAX_OPEN}>
        {removed.map((change, index) => (
          <Removed key={index} change={change} />
        ))}
      </Group>
    </div>
  );
}
