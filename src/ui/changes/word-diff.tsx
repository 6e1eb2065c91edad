import type { ReactNode } from 'react';
import { compareTexts } from '../../core/changes/blocks.js';
import { Prose } from '../markdown/prose.js';

/** Markdown as it is now, with what differs from `before` marked in it. */
export function WordDiff({ before, after }: { before: string; after: string }): ReactNode {
  return (
    <div className="prose word-diff">
      <Prose text={after} earlier={{ before, text: compareTexts(before, after) }} />
    </div>
  );
}
