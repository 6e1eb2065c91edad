import type { ReactElement, ReactNode } from 'react';
import { useTextLanguage } from '../../store/hooks.js';

/** The report's prose for one choice. Widgets get it only while the page is rendered to HTML. */
export interface ChoiceSlots {
  name: ReactNode;
  details: ReactNode;
}

// One object for good: React rewrites an element's HTML whenever this prop is a new one.
const AS_IT_IS = { __html: '' };

/**
 * A place for the report's prose. In the browser it has no children, and hydration leaves the HTML that is already
 * there alone, so a page needs no Markdown parser. A slot must therefore never be unmounted.
 */
export function Slot({
  as: Tag = 'div',
  children,
}: {
  as?: 'div' | 'span';
  children: ReactNode;
}): ReactElement {
  const attributes = { className: 'slot', lang: useTextLanguage() };
  if (children !== undefined) return <Tag {...attributes}>{children}</Tag>;
  return <Tag {...attributes} suppressHydrationWarning dangerouslySetInnerHTML={AS_IT_IS} />;
}
