import type { ReactElement } from 'react';
import { draftLabels } from '../../../core/labels/drafts.js';
import type { Held } from '../../../core/response/draft/held.js';
import { SubjectLinks } from '../controls/subject-links.js';
import { useDerived, useTranslate } from '../../store/hooks.js';
import { HeldCard } from './held-card.js';

/** What is held for a subject, shown beside what the report asks now. */
export function HeldList({ subject }: { subject: string }): ReactElement[] | undefined {
  const isOwn = (held: Held): boolean => held.subject === subject;
  // A form with nothing held must not render again on every keystroke elsewhere.
  const all = useDerived(({ held }) => (held.some(isOwn) ? held : undefined));
  return all?.filter(isOwn).map((held) => <HeldCard key={held.name} held={held} />);
}

/** For the first screen: where to find what is held, and whatever has no place in the report any more. */
export function HeldOverview(): ReactElement | undefined {
  const t = useTranslate();
  const all = useDerived(({ held }) => (held.length ? held : undefined));
  const placed = all?.filter(({ cause }) => cause !== 'gone') ?? [];
  return (
    all && (
      <div className="held-overview">
        {placed.length > 0 && (
          <p className="callout warn">
            <span>{`${t(draftLabels.heldTitle)}:`}</span>
            <SubjectLinks subjects={placed.map(({ subject }) => subject)} />
          </p>
        )}
        {all.map((held) => held.cause === 'gone' && <HeldCard key={held.name} held={held} />)}
      </div>
    )
  );
}
