import type { ReactNode } from 'react';
import { countLabels } from '../../core/labels/document.js';
import { fieldNames } from '../../core/labels/field-names.js';
import { keyTitle } from '../../core/outline/key-title.js';
import type { Change } from '../../core/changes/changes.js';
import { stageId } from '../document/links.js';
import { useView } from '../document/view.js';
import { Words } from '../document/words.js';

/** What changed, as a link if this run still has it. */
export function ChangeName({ kind, name }: Pick<Change, 'kind' | 'name'>): ReactNode {
  const { links } = useView();
  // The report's section of that name holds only what the masthead leaves over.
  if (kind === 'block' && name === 'verdictCard') return <Words label={fieldNames.verdictToken} />;
  if (kind === 'block') return <Words label={keyTitle(name)} />;
  if (kind === 'stage') {
    const words = <Words label={countLabels.stage(name)} />;
    return links.stages.has(name) ? <a href={`#${stageId(name)}`}>{words}</a> : words;
  }
  return links.resolve(name) === name ? (
    <a className="ref" href={`#${name}`}>
      {name}
    </a>
  ) : (
    <span className="row-id">{name}</span>
  );
}
