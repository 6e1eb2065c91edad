import { use, type ReactElement } from 'react';
import { answerLabels, decisionLabels } from '../../../core/labels/forms.js';
import { planKind } from '../../../core/response/kinds/plan-decision.js';
import type { PlanModel } from '../../../core/response/model.js';
import { DECISION } from '../../../core/response/problem.js';
import { PLAN_STATUSES } from '../../../core/sidecar/sidecar.js';
import { useInput, useTranslate } from '../../store/hooks.js';
import { ChoiceGroup } from '../controls/choice-group.js';
import { InPanel } from '../controls/control.js';
import { Slot, type ChoiceSlots } from '../controls/slot.js';
import { GateStatus } from './gate-status.js';
import { ReasonField, VerdictChoice } from './verdict-fields.js';

export function PlanDecision({ plan, slots }: { plan: PlanModel; slots?: ChoiceSlots[] }): ReactElement {
  const t = useTranslate();
  const isInPanel = use(InPanel);
  const { status, implementationOption, reason } = useInput(planKind, DECISION);
  const candidates = plan.candidates.map((candidate, index) => ({
    value: String(index + 1),
    name: (
      <>
        <Slot as="span">{isInPanel ? candidate : slots?.[index]?.name}</Slot>
        {candidate === plan.recommended && (
          <span className="tag accent">{t(decisionLabels.recommended)}</span>
        )}
      </>
    ),
  }));

  return (
    <>
      <VerdictChoice statuses={PLAN_STATUSES} chosen={status} />
      <GateStatus approved={status === 'approved'} />
      {candidates.length > 0 && (
        <ChoiceGroup
          subject={DECISION}
          field="implementationOption"
          legend={t(decisionLabels.candidates)}
          hint={t(decisionLabels.candidatesHint)}
          choices={candidates}
          chosen={implementationOption ? [String(plan.candidates.indexOf(implementationOption) + 1)] : []}
          clearLabel={t(answerLabels.clearChoice)}
          layout="stack"
        />
      )}
      <ReasonField value={reason} />
    </>
  );
}
