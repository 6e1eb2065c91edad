import type { ReactElement } from 'react';
import { kindOf } from '../../../core/response/kinds/table.js';
import { useSession, useTranslate } from '../../store/hooks.js';

const MOST_LINKS = 20;

/** Links to questions, to the decision or to the notes, in a line. */
export function SubjectLinks({ subjects }: { subjects: readonly string[] }): ReactElement {
  const { model } = useSession();
  const t = useTranslate();
  const targets = new Map(
    subjects.map((subject) => {
      const kind = kindOf(model, subject);
      return [kind.anchor(subject), kind.name(subject)];
    }),
  );
  return (
    <>
      {[...targets].slice(0, MOST_LINKS).map(([target, name], index) => (
        <span key={target}>
          <span>{index ? ', ' : ' '}</span>
          <a className="subject" href={`#${target}`}>
            {t(name)}
          </a>
        </span>
      ))}
      {targets.size > MOST_LINKS && <span>{` +${targets.size - MOST_LINKS}`}</span>}
    </>
  );
}
