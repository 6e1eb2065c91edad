import type { ReactElement, ReactNode } from 'react';
import { gateStopLabels } from '../../../core/labels/forms.js';
import type { Label } from '../../../core/labels/label.js';
import { gateShutLabel, overviewLabels } from '../../../core/labels/overview.js';
import { nextPhaseLabels, phaseTitle } from '../../../core/labels/phases.js';
import type { Derived } from '../../store/derive.js';
import { useDerived, useLabelLanguage, useSession, useTranslate } from '../../store/hooks.js';
import { Slot } from '../controls/slot.js';
import { SubjectLinks } from '../controls/subject-links.js';
import type { Overview } from './overview.js';
import { Phases } from './phases.js';

interface Outlook {
  title: Label;
  tone: '' | 'accent' | 'warn' | 'bad';
  /** The phase that is marked as next. */
  phase?: string;
  why?: Label;
  ids?: string[];
}

const toward = (phase: string, why?: Label): Outlook => ({
  title: phaseTitle(phase),
  tone: 'accent',
  phase,
  why,
});

/** What follows if the draft is exported as it stands. A verdict decides that; until there is one, the answers do. */
function outlookOf(written: Overview['next'], { body, gate, progress }: Derived): Outlook {
  const decision = body.planDecision ?? body.analysisReview ?? body.directionSelection;
  const verdict = progress.decided ? decision?.status : undefined;
  const ids = verdict ? [] : progress.sentBack;
  const isRejected = body.answers.some(({ id, disposition }) => disposition === 'reject' && ids.includes(id));

  if (verdict === 'rejected' || isRejected)
    return { title: overviewLabels.stopped, tone: 'bad', why: overviewLabels.rejected, ids };
  if (verdict === 'revision-requested' || ids.length > 0)
    return { title: overviewLabels.again, tone: 'warn', why: overviewLabels.sentBack, ids };
  if (verdict === 'selected') return toward('implementation-planning', overviewLabels.directionPicked);
  if (gate?.open)
    return toward('implementation', verdict ? overviewLabels.approved : overviewLabels.gateOpen);
  if (gate) {
    const causes = new Set(gate.stops.map(({ cause }) => gateStopLabels[cause]));
    const why = gateShutLabel([...causes], gate.blockingIds.length > 0);
    return { title: nextPhaseLabels.blocked, tone: 'bad', why, ids: gate.blockingIds };
  }
  if (written.phase) return toward(written.phase);
  return { title: nextPhaseLabels[written.status], tone: written.status === 'blocked' ? 'bad' : '' };
}

/** `rationale` is the report's own reason for the phase that it recommends. */
export function NextPhase({ rationale }: { rationale?: ReactNode }): ReactElement {
  const { model, overview } = useSession();
  const t = useTranslate();
  // As JSON, so that a keystroke which changes nothing here renders nothing.
  const json = useDerived((derived) => JSON.stringify(outlookOf(overview.next, derived)));
  const { title, tone, phase = '', why, ids = [] } = JSON.parse(json) as Outlook;
  return (
    <div className="next-phase" lang={useLabelLanguage()}>
      <div className="next-line">
        <b>{t(overviewLabels.nextPhase)}</b>{' '}
        <span className={`token ${tone}`} title={phase || undefined}>
          {t(title)}
        </span>{' '}
        <span>{why && t(why)}</span>
        <SubjectLinks subjects={ids} />
        <Slot>{rationale}</Slot>
      </div>
      <Phases current={model.taskType} next={phase} />
    </div>
  );
}
