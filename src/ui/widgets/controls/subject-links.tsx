import { Fragment, type ReactElement } from 'react';
import { draftLabels, noteLabels } from '../../../core/labels/drafts.js';
import { NOTE_PREFIX } from '../../../core/response/draft/entries.js';
import { DECISION } from '../../../core/response/problem.js';
import { useTranslate, type Translate } from '../../store/hooks.js';

const MOST_LINKS = 20;

export function subjectName(subject: string, t: Translate): string {
  if (subject === DECISION) return t(draftLabels.decision);
  return subject.startsWith(NOTE_PREFIX) ? t(noteLabels.note) : subject;
}

/** The id of the element in which a subject is edited. */
export function anchorOf(subject: string): string {
  return subject.startsWith(NOTE_PREFIX) ? 'notes' : subject;
}

/** Links to questions, to the decision or to the notes, in a line. */
export function SubjectLinks({ subjects }: { subjects: readonly string[] }): ReactElement {
  const t = useTranslate();
  const targets = new Map(subjects.map((subject) => [anchorOf(subject), subject]));
  return (
    <>
      {[...targets].slice(0, MOST_LINKS).map(([target, subject], index) => (
        <Fragment key={target}>
          {index ? ', ' : ' '}
          <a className="subject" href={`#${target}`}>
            {subjectName(subject, t)}
          </a>
        </Fragment>
      ))}
      {targets.size > MOST_LINKS && ` +${targets.size - MOST_LINKS}`}
    </>
  );
}
