import type { ReactElement } from 'react';
import { decisionLabels, removeLabel } from '../../../core/labels/forms.js';
import { reviewKind } from '../../../core/response/kinds/analysis-review.js';
import { DECISION } from '../../../core/response/problem.js';
import { useControlId, useProblem } from '../controls/control.js';
import { RowSearch } from '../controls/row-search.js';
import { editInput } from '../../store/edit.js';
import { useDerived, useInput, useSession, useTranslate } from '../../store/hooks.js';

const CONTROL = { subject: DECISION, field: 'affectedIds' };

export function AffectedIds({ rowIds }: { rowIds: readonly string[] }): ReactElement {
  const session = useSession();
  const t = useTranslate();
  const { affectedIds: picked = [] } = useInput(reviewKind, DECISION);
  const exported = useDerived(({ answers }) => answers.analysisReview?.affectedIds);
  const problem = useProblem(CONTROL);
  const id = useControlId(CONTROL);

  function toggle(rowId: string): void {
    const affectedIds = picked.includes(rowId)
      ? picked.filter((other) => other !== rowId)
      : [...picked, rowId];
    editInput(session, reviewKind, DECISION, { affectedIds });
  }

  function remove(rowId: string): void {
    toggle(rowId);
    // The button goes with its id, and would take the focus along.
    document.getElementById(id)?.querySelector('input')?.focus({ preventScroll: true });
  }

  return (
    <fieldset id={id} className="affected-ids" aria-describedby={`${id}.about`}>
      <legend>{t(decisionLabels.affectedIds)}</legend>
      <p id={`${id}.about`} className={problem ? 'problem' : 'hint'}>
        {problem ?? t(decisionLabels.affectedHint)}
      </p>
      <RowSearch
        rowIds={rowIds}
        renderRow={(rowId, content) => (
          <label>
            <input type="checkbox" checked={picked.includes(rowId)} onChange={() => toggle(rowId)} />
            {content}
          </label>
        )}
      />
      {/* Below the list, which would otherwise move under the pointer as ids are picked. */}
      <ul className="picked-ids">
        {[...new Set(exported)].map((rowId) => (
          <li key={rowId}>
            <a className="ref" href={`#${rowId}`}>
              {rowId}
            </a>
            {picked.includes(rowId) ? (
              <button type="button" aria-label={t(removeLabel(rowId))} onClick={() => remove(rowId)}>
                ×
              </button>
            ) : (
              <span className="hint">{t(decisionLabels.fromNote)}</span>
            )}
          </li>
        ))}
      </ul>
    </fieldset>
  );
}
