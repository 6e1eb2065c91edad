import type { ReactElement } from 'react';
import { answerLabels, decisionLabels } from '../../../core/labels/forms.js';
import type { PlanModel } from '../../../core/response/model.js';
import { planKind } from '../../../core/response/kinds/plan-decision.js';
import { DECISION } from '../../../core/response/problem.js';
import { PLAN_STATUSES } from '../../../core/sidecar/sidecar.js';
import { ChoiceGroup } from '../controls/choice-group.js';
import { Slot, type ChoiceSlots } from '../controls/slot.js';
import { ReasonField, VerdictChoice } from '../controls/decision-fields.js';
import { useInput, useTranslate } from '../../store/hooks.js';
import { useDebouncedDraft } from '../../store/debounced-draft.js';
import { GateStatus } from './gate-status.js';

export function PlanDecision({ plan, slots }: { plan: PlanModel; slots?: ChoiceSlots[] }): ReactElement {
  const t = useTranslate();
  const { status, implementationOption } = useInput(planKind, DECISION);
  const { gate } = useDebouncedDraft();
  const candidates = plan.candidates.map((candidate, index) => ({
    value: String(index + 1),
    name: (
      <>
        <Slot as="span">{slots?.[index]?.name}</Slot>
        {candidate === plan.recommended && (
          <span className="tag accent">{t(decisionLabels.recommended)}</span>
        )}
      </>
    ),
  }));

  return (
    <>
      {gate && <GateStatus gate={gate} approved={status === 'approved'} />}
      <VerdictChoice statuses={PLAN_STATUSES} />
      {candidates.length > 0 && (
        <ChoiceGroup
          subject={DECISION}
          field="implementationOption"
          legend={t(decisionLabels.candidates)}
          hint={t(decisionLabels.candidatesHint)}
          choices={candidates}
          chosen={implementationOption && String(plan.candidates.indexOf(implementationOption) + 1)}
          clearLabel={t(answerLabels.clearChoice)}
          layout="stack"
        />
      )}
      <ReasonField />
    </>
  );
}
