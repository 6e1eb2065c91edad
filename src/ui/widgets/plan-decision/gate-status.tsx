import type { ReactElement } from 'react';
import { decisionLabels, gateStopLabels } from '../../../core/labels/forms.js';
import type { Gate } from '../../../core/report/gate.js';
import { SubjectLinks } from '../controls/subject-links.js';
import { useTranslate } from '../../store/hooks.js';

export function GateStatus({ gate, approved }: { gate: Gate; approved: boolean }): ReactElement {
  const t = useTranslate();
  const shut = approved ? decisionLabels.staysBlocked : decisionLabels.gateShut;
  return (
    <div className={gate.open ? 'callout good' : 'callout warn'} role="status">
      {t(gate.open ? decisionLabels.gateOpen : shut)}
      <SubjectLinks subjects={gate.blockingIds} />
      {gate.stops.length > 0 && (
        <ul>
          {gate.stops.map(({ cause, fieldPath, found }) => (
            <li key={fieldPath}>
              <code>{fieldPath}</code>: {found} ({t(gateStopLabels[cause])})
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
