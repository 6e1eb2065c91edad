import { useState, type ReactElement } from 'react';
import { overviewLabels, showAllLabel } from '../../../core/labels/overview.js';
import { decisionTitles } from '../../../core/labels/page.js';
import type { Progress } from '../../../core/response/progress.js';
import { derive } from '../../store/derive.js';
import { useDerived, useLabelLanguage, usePage, useSession, useTranslate } from '../../store/hooks.js';
import { DecisionBadge } from '../decision/decision-badge.js';
import { HeldOverview } from '../held/held-list.js';
import { QuestionBadge } from '../question/question-badge.js';

const MOST_LISTED = 8;

/** Blockers first. The order comes from the report, so that entries do not move as they are answered. */
function entriesOf(asWritten: Progress, now: Progress): string[] {
  return [...new Set([...asWritten.blocking, ...asWritten.asked, ...now.blocking, ...now.asked])];
}

/** Of a long list, those that are shown: the ones that wait for an answer, then the ones that still block. */
function mostUrgent(entries: string[], { waiting, blocking }: Progress): string[] {
  const isWaiting = new Set(waiting);
  const ranked = [
    ...entries.filter((id) => isWaiting.has(id)),
    ...entries.filter((id) => blocking.has(id)),
    ...entries,
  ];
  const shown = new Set([...new Set(ranked)].slice(0, MOST_LISTED));
  return entries.filter((id) => shown.has(id));
}

function Entry({ id }: { id: string }): ReactElement {
  const { overview, languages } = useSession();
  const showSource = usePage((state) => state.showSource);
  const [source, translated] = overview.excerpts[id] ?? [];
  const isTranslated = translated !== undefined && !showSource;
  return (
    <li>
      <a href={`#${id}`}>
        <b>{id}</b>
        <span lang={isTranslated ? languages.reading : languages.source} dir="auto">
          {isTranslated ? translated : source}
        </span>
        <QuestionBadge id={id} />
      </a>
    </li>
  );
}

/** The first screen's list: blockers, the other open questions, then the decision. */
export function NeedsYou(): ReactElement {
  const { model, store } = useSession();
  const t = useTranslate();
  const [asWritten] = useState(() => derive(model, store.getInitialState().draft).progress);
  const [showsAll, setShowsAll] = useState(false);
  // As JSON, so that a keystroke which changes nothing here renders nothing.
  const json = useDerived(({ progress }) => {
    const entries = entriesOf(asWritten, progress);
    const urgent = mostUrgent(entries, progress);
    const waiting = progress.waiting.filter((id) => !urgent.includes(id));
    return JSON.stringify([showsAll ? entries : urgent, entries.length - urgent.length, waiting.length]);
  });
  const [ids, more, moreWaiting] = JSON.parse(json) as [string[], number, number];

  return (
    <div lang={useLabelLanguage()}>
      <HeldOverview />
      {!ids.length && !model.decision && <p className="needs-nothing">{t(overviewLabels.needsNothing)}</p>}
      <ol className="needs">
        {ids.map((id) => (
          <Entry key={id} id={id} />
        ))}
        {more > 0 && (
          <li>
            <button
              type="button"
              className="quiet"
              aria-expanded={showsAll}
              onClick={() => setShowsAll(!showsAll)}
            >
              {t(showsAll ? overviewLabels.showFewer : showAllLabel(more, moreWaiting))}
            </button>
          </li>
        )}
        {model.decision && (
          <li>
            <a href="#decision">
              <b>{t(overviewLabels.decision)}</b>
              <span>{t(decisionTitles[model.decision.key])}</span>
              <DecisionBadge />
            </a>
          </li>
        )}
      </ol>
    </div>
  );
}
