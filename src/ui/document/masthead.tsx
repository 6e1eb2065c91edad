import type { ReactNode } from 'react';
import { fieldNames } from '../../core/labels/field-names.js';
import { Blocks } from './blocks/block.js';
import { Value } from './blocks/value.js';
import { Field } from './field.js';
import { VERDICT_ID } from './links.js';
import { useView } from './view.js';
import { Words } from './words.js';

/** The title and the verdict. `children` says what comes next. */
export function Masthead({ children }: { children?: ReactNode }): ReactNode {
  const { outline } = useView();
  const { title, facts, verdict } = outline.masthead;
  return (
    <div className="masthead">
      {'kind' in title ? (
        <Field as="h1" text={title} />
      ) : (
        <h1>
          <Words label={title} />
        </h1>
      )}
      <Blocks blocks={facts} level={2} />
      <div className="outcome" id={VERDICT_ID}>
        {(verdict.token ?? verdict.blocks.length > 0) && (
          <div className="verdict">
            <p className="eyebrow">
              <Words label={fieldNames.verdictToken} /> {verdict.token && <Value text={verdict.token} />}
            </p>
            <Blocks blocks={verdict.blocks} level={2} />
          </div>
        )}
        {children}
      </div>
    </div>
  );
}
