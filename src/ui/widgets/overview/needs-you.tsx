import type { ReactElement, ReactNode } from 'react';
import { answerLabels } from '../../../core/labels/forms.js';
import { decisionTitles, moreQuestionsLabel, pageLabels } from '../../../core/labels/page.js';
import { draftLabels } from '../../../core/labels/drafts.js';
import { Slot } from '../controls/slot.js';
import { HeldOverview } from '../held/held-list.js';
import { derive } from '../../store/derive.js';
import { useDerived, useLabelLanguage, useSession, useTranslate } from '../../store/hooks.js';

const MOST_LISTED = 8;

function QuestionState({ id }: { id: string }): ReactElement {
  const t = useTranslate();
  const isBlocking = useDerived(({ progress }) => progress.blocking.has(id));
  const isAnswered = useDerived(({ progress }) => progress.answered.has(id));
  if (isBlocking) return <span className="tag bad">{t(pageLabels.blocksApproval)}</span>;
  if (isAnswered) return <span className="tag good">{t(answerLabels.answered)}</span>;
  return <span className="tag">{t(pageLabels.open)}</span>;
}

/** The first screen's list: blockers, the other open questions, then the decision. `excerptOf` gives a question's opening. */
export function NeedsYou({ excerptOf }: { excerptOf?: (id: string) => ReactNode }): ReactElement {
  const { model, store } = useSession();
  const t = useTranslate();
  const decided = useDerived(({ progress }) => progress.decided);
  // The order is the report's own, so that entries do not move as they are answered.
  const { asked, blocking } = derive(model, store.getInitialState().draft).progress;
  const ids = [...asked.filter((id) => blocking.has(id)), ...asked.filter((id) => !blocking.has(id))];

  return (
    <div lang={useLabelLanguage()}>
      <HeldOverview />
      {!ids.length && !model.decision && <p className="hint">{t(pageLabels.needsNothing)}</p>}
      <ol className="needs">
        {ids.slice(0, MOST_LISTED).map((id) => (
          <li key={id}>
            <a href={`#${id}`}>
              <b>{id}</b>
              <Slot as="span">{excerptOf?.(id)}</Slot>
              <QuestionState id={id} />
            </a>
          </li>
        ))}
        {ids.length > MOST_LISTED && (
          <li>
            <a href={`#${ids[MOST_LISTED]}`}>
              <b>…</b>
              <span>{t(moreQuestionsLabel(ids.length - MOST_LISTED))}</span>
            </a>
          </li>
        )}
        {model.decision && (
          <li>
            <a href="#decision">
              <b>{t(draftLabels.decision)}</b>
              <span>{t(decisionTitles[model.decision.key])}</span>
              <span className={decided ? 'tag good' : 'tag'}>
                {t(decided ? pageLabels.decided : pageLabels.undecided)}
              </span>
            </a>
          </li>
        )}
      </ol>
    </div>
  );
}
