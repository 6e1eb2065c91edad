import type { ReactElement, ReactNode } from 'react';
import { answerLabels } from '../../../core/labels/forms.js';
import { setAside } from '../../../core/response/draft/held.js';
import { pressQuickPick, quickPickIn } from '../../../core/response/draft/quick-pick.js';
import { answerKind, type AnswerFields } from '../../../core/response/kinds/answer.js';
import type { QuestionModel } from '../../../core/response/model.js';
import { edit, editInput } from '../../store/edit.js';
import { useSession, useTranslate } from '../../store/hooks.js';
import { controlId } from '../controls/control.js';
import { Slot } from '../controls/slot.js';

interface Props {
  question: QuestionModel;
  fields: Partial<AnswerFields>;
  slots?: ReactNode[];
}

export function QuickPicks({ question, fields, slots }: Props): ReactElement {
  const session = useSession();
  const t = useTranslate();
  const { id, wording: asked } = question;
  const pressed = quickPickIn(question, fields.value ?? '');

  function press(pick: string): void {
    const { value, displaced } = pressQuickPick(question, fields, pick);
    if (displaced)
      edit(session, setAside(session.store.getState().draft, id, { value: displaced, asked }, Date.now()));
    editInput(session, answerKind, id, { value, asked, quickPick: pick === pressed ? null : pick });
    // Left on the button, the first space that is typed would press it again.
    document.getElementById(controlId({ subject: id, field: 'value' }))?.focus({ preventScroll: true });
  }

  return (
    <div className="quick-picks" role="group" aria-label={t(answerLabels.quickPicks)}>
      {question.quickPicks.map((pick, index) => (
        <button
          key={pick}
          type="button"
          aria-pressed={pick === pressed}
          data-pick=""
          onClick={() => press(pick)}
        >
          <Slot as="span">{slots?.[index]}</Slot>
        </button>
      ))}
    </div>
  );
}
