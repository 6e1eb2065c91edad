import type { ReactNode } from 'react';

import type { Text } from '../../core/outline/block.js';
import { AmongRemoved, changeAttributes } from '../changes/record-marks.js';
import { useResolveId } from './earlier-wording.js';
import { Prose } from '../markdown/prose.js';
import { useView } from './view.js';

export interface FieldProps {
  text: Pick<Text, 'path' | 'text'>;
  /** The element that is the field. A `span` or a heading gets phrasing content only. */
  as?: 'div' | 'span' | 'dd' | 'td' | 'li' | 'h1';
  /** The level of the heading above the field. */
  under?: number;
  attributes?: Record<string, string | undefined>;
  /** Stands in for the text, when that is rendered in parts. */
  body?: ReactNode;
}

/** A prose field, with its translation laid over it. */
export function Field({
  text: { path, text },
  as: Tag = 'div',
  under,
  attributes,
  body,
}: FieldProps): ReactNode {
  const view = useView();
  const { translation, languages, labels, changes } = view;
  const resolveId = useResolveId();
  const inline = Tag === 'span' || Tag === 'h1';
  const Version = inline ? 'span' : 'div';
  const translated = translation?.texts.get(path);
  const prose = (words: string, language = labels.reading): ReactNode =>
    words && (
      <Prose
        text={words}
        resolveId={resolveId}
        inline={inline}
        under={under}
        language={language}
        path={words === text ? path : undefined}
        earlier={words === text ? changes?.marks.get(path)?.change : undefined}
      />
    );
  const isOneText = translated === undefined || translated === text;
  const own = {
    className: inline ? undefined : 'prose',
    'data-field': path || undefined,
    ...changeAttributes(view, path, isOneText && !inline),
    ...attributes,
  };
  if (isOneText) {
    return (
      <Tag {...own} lang={languages.source === languages.reading ? undefined : languages.source}>
        <AmongRemoved of={path}>{body ?? prose(text)}</AmongRemoved>
      </Tag>
    );
  }
  return (
    <Tag {...own}>
      <AmongRemoved of={path}>
        <Version className="in-reading" lang={languages.reading}>
          {prose(translated)}
        </Version>
        <Version className="in-source" lang={languages.source}>
          {prose(text, labels.source)}
        </Version>
      </AmongRemoved>
    </Tag>
  );
}
