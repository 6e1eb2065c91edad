import type { HTMLAttributes, ReactNode } from 'react';
import { codeLabels } from '../../core/labels/code.js';
import type { LabelLanguage } from '../../core/labels/label.js';
import { ansiText } from './ansi.js';
import { grammarOf } from '../../core/markdown/languages.js';

interface Props extends HTMLAttributes<HTMLDivElement> {
  /** Without the fence and the last line's end. */
  code: string;
  /** The first word after the fence. */
  language?: string;
  /** The rest of the fence's line. */
  meta?: string;
  labels?: LabelLanguage;
  /** Shown in place of `code`, for the same text with marks in it. */
  children?: ReactNode;
}

/** A fenced block. The page's script colours it, or draws it if it is a Mermaid diagram. */
export function CodeBlock(props: Props): ReactNode {
  const { code, language = '', meta, labels = 'en', children, className, ...attributes } = props;
  const isDiagram = language.toLowerCase() === 'mermaid';
  const info = [language, meta].filter(Boolean).join(' ');
  const source = (
    <pre tabIndex={0} dir="ltr" data-grammar={isDiagram ? 'mermaid' : grammarOf(language)}>
      <code>{children ?? ansiText(code)}</code>
    </pre>
  );
  // CSS shows the page's own words from attributes, so that they are no part of the report's text.
  return (
    <div {...attributes} className={className ? `code-block ${className}` : 'code-block'}>
      {info && <div className="code-info">{`${info}\n`}</div>}
      {isDiagram ? (
        <details className="diagram-source" open>
          <summary aria-label={codeLabels.source[labels]} data-chrome="" />
          {source}
        </details>
      ) : (
        source
      )}
      <button type="button" data-copy="" data-chrome="" aria-label={codeLabels.copy[labels]} />
    </div>
  );
}
