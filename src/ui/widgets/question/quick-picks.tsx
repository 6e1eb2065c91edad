import type { ReactElement, ReactNode } from 'react';
import { answerLabels } from '../../../core/labels/forms.js';
import { withQuickPick } from '../../../core/response/draft/control-edits.js';
import type { QuestionModel } from '../../../core/response/model.js';
import { Slot } from '../controls/slot.js';
import { setControl } from '../../store/edit.js';
import { useSession, useTranslate } from '../../store/hooks.js';

interface Props {
  question: QuestionModel;
  /** What the answer box holds. */
  text: string;
  slots?: ReactNode[];
}

export function QuickPicks({ question: { id, quickPicks }, text, slots }: Props): ReactElement {
  const session = useSession();
  const t = useTranslate();
  return (
    <div className="quick-picks" role="group" aria-label={t(answerLabels.quickPicks)}>
      {quickPicks.map((pick, index) => {
        const isOn = text.startsWith(pick);
        const next = isOn ? text.slice(pick.length).trimStart() : withQuickPick(text, pick, quickPicks);
        return (
          <button
            key={pick}
            type="button"
            aria-pressed={isOn}
            onClick={() => setControl(session, id, 'value', next)}
          >
            <Slot as="span">{slots?.[index]}</Slot>
          </button>
        );
      })}
    </div>
  );
}
