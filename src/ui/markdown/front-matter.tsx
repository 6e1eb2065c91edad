import type { ReactNode } from 'react';
import type { MarkdownFile } from '../../core/markdown/plan.js';
import { useView } from '../document/view.js';
import { linkedText } from './linked-text.js';

/** A file's front matter as a short list of facts, with those that have changed since the previous round. */
export function FrontMatter({ file: { name, frontMatter } }: { file: MarkdownFile }): ReactNode {
  const earlier = useView().changes?.files.get(name)?.facts ?? new Map<string, string>();
  const facts = frontMatter?.facts ?? [];
  const gone = [...earlier.keys()].filter((key) => !facts.some((fact) => fact.key === key));
  if (facts.length + gone.length === 0) return null;
  return (
    <dl className="front-matter" data-line={frontMatter?.line} data-end-line={frontMatter?.endLine}>
      {[...facts, ...gone.map((key) => ({ key, value: undefined }))].map(({ key, value }, index) => (
        <div
          key={index}
          data-chrome={value === undefined ? '' : undefined}
          {...(earlier.has(key) && { 'data-change': 'reworded', 'data-stop': '' })}
        >
          <dt>{`${key}\n`}</dt>
          <dd dir="auto">
            {earlier.get(key) && <del data-chrome="">{earlier.get(key)}</del>}
            {earlier.has(key) && ' '}
            {earlier.has(key) && value ? (
              <ins>{linkedText(value, undefined)}</ins>
            ) : (
              linkedText(value ?? '', undefined)
            )}
            {'\n'}
          </dd>
        </div>
      ))}
    </dl>
  );
}
