import type { ReactNode } from 'react';
import { changeCountLabels, changeLabels } from '../../core/labels/changes.js';
import { useView } from '../document/view.js';
import { Words } from '../document/words.js';

const KINDS = ['added', 'removed', 'reworded'] as const;
/** More links than this would bury what follows. The keys reach every change. */
const MOST_SECTIONS = 12;

/** How much has changed since the previous round and where, with the controls that `walk-changes.ts` connects. */
export function ChangeSummary(): ReactNode {
  const sections = useView().changes?.sections;
  if (!sections) return null;
  const all = sections.flatMap(({ kinds }) => kinds);
  if (all.length === 0)
    return (
      <p className="change-summary">
        <Words label={changeLabels.nothing} />
      </p>
    );
  return (
    <div className="change-summary" data-chrome="">
      <div className="change-controls">
        {KINDS.filter((kind) => all.includes(kind)).map((kind) => (
          <b key={kind} className={`change-count ${kind}`}>
            <Words label={changeCountLabels[kind](all.filter((each) => each === kind).length)} />{' '}
          </b>
        ))}
        <span className="entry-actions">
          <button type="button" data-walk-changes="">
            <Words label={changeLabels.first} />
          </button>
        </span>
        <label>
          <input type="checkbox" role="switch" data-only-changes="" autoComplete="off" />{' '}
          <Words label={changeLabels.fold} />
        </label>
      </div>
      <ul>
        {sections.slice(0, MOST_SECTIONS).map(({ id, title }) => (
          <li key={id}>
            <a href={`#${id}`}>{typeof title === 'string' ? title : <Words label={title} />}</a>
          </li>
        ))}
        {sections.length > MOST_SECTIONS && (
          <li>
            <Words label={changeCountLabels.moreSections(sections.length - MOST_SECTIONS)} />
          </li>
        )}
      </ul>
    </div>
  );
}
