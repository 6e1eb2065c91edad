import type { ReactElement, ReactNode } from 'react';

export type IslandName =
  'toolbar' | 'needs-you' | 'next-phase' | 'question' | 'choices' | 'decision' | 'notes' | 'export';

interface Props {
  name: IslandName;
  /** A question's id. */
  subject?: string;
  children: ReactNode;
}

/** Marks a widget in the static HTML, so that `hydration/islands.tsx` can hydrate it. */
export function Island({ name, subject, children }: Props): ReactElement {
  return (
    <div data-island={name} data-subject={subject}>
      {children}
    </div>
  );
}
