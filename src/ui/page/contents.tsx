import type { ReactElement } from 'react';
import { documentLabels } from '../../core/labels/document.js';
import type { Label } from '../../core/labels/label.js';
import { pageLabels } from '../../core/labels/page.js';
import type { MarkdownFile, MarkdownPlan } from '../../core/markdown/plan.js';
import { type Block, contentsOf, type Section, type Text } from '../../core/outline/block.js';
import { sameInAll } from '../../core/outline/key-title.js';
import type { View } from '../document/view.js';
import { Words } from '../document/words.js';
import { fieldHeadings } from '../markdown/field-headings.js';

export interface ContentsEntry {
  id: string;
  title: Label;
  /** How far it is indented, from 0. */
  depth?: number;
}

const LEVELS = 3;
/** The contents are part of the first screen, so a very long plan gives up its deepest levels. */
const MOST_ENTRIES = 400;

/** A file's opening heading is its title when no other heading is as high. */
function headingsUnderTitle({ headings, blocks }: MarkdownFile): MarkdownFile['headings'] {
  const [first, ...rest] = headings;
  const isTitle =
    first?.line === blocks[0]?.line &&
    (rest.length > 0 || first?.depth === 1) &&
    rest.every(({ depth }) => depth > (first?.depth ?? 0));
  return isTitle ? rest : headings;
}

function fileEntries(file: MarkdownFile, levels: number, indent: number): ContentsEntry[] {
  const headings = headingsUnderTitle(file);
  const depths = [...new Set(headings.map(({ depth }) => depth))].sort().slice(0, levels);
  return headings
    .filter(({ depth, text }) => depths.includes(depth) && text.trim())
    .map(({ anchor, text, depth }) => ({
      id: anchor,
      title: sameInAll(text),
      depth: indent + depths.indexOf(depth),
    }));
}

/** A plan's headings, three levels deep. With several files, they stand under their file's name. */
export function markdownContents(plan: MarkdownPlan, levels = LEVELS): ContentsEntry[] {
  const entries = plan.files.flatMap((file, index) =>
    plan.files.length > 1
      ? [{ id: `file-${index + 1}`, title: sameInAll(file.name) }, ...fileEntries(file, levels, 1)]
      : fileEntries(file, levels, 0),
  );
  return entries.length > MOST_ENTRIES && levels > 1 ? markdownContents(plan, levels - 1) : entries;
}

/** A section's fields may give this many entries; more would bury the other sections. */
const MOST_IN_SECTION = 24;

function textsIn(block: Block): Text[] {
  return block.kind === 'text' ? [block] : contentsOf(block).flatMap(textsIn);
}

/** The headings inside a section's long fields, two levels deep. A translation has headings of its own, without ids. */
export function fieldContents({ blocks }: Section, { translation }: View): ContentsEntry[] {
  const entries = blocks.flatMap(textsIn).flatMap((field) => {
    const headings = translation?.texts.has(field.path) ? [] : fieldHeadings(field);
    const depths = [...new Set(headings.map(({ depth }) => depth))].sort();
    return headings.map(({ id, text, depth }) => ({
      id,
      title: sameInAll(text),
      depth: 1 + depths.indexOf(depth),
    }));
  });
  const upTo = (deepest: number): ContentsEntry[] => entries.filter(({ depth }) => depth <= deepest);
  return [upTo(2), upTo(1)].find(({ length }) => length <= MOST_IN_SECTION) ?? [];
}

export function Contents({ entries, folds }: { entries: ContentsEntry[]; folds: boolean }): ReactElement {
  return (
    <nav id="contents" popover="auto" aria-labelledby="contents-title">
      <div className="contents-head">
        <p id="contents-title">
          <Words label={pageLabels.contents} />
        </p>
        {folds && (
          <button type="button" id="unfold-all">
            <span>
              <Words label={documentLabels.unfoldAll} />
            </span>
            <span hidden>
              <Words label={documentLabels.foldBack} />
            </span>
          </button>
        )}
      </div>
      {entries.map(({ id, title, depth }) => (
        <a key={id} href={`#${id}`} data-depth={depth || undefined}>
          <Words label={title} />
        </a>
      ))}
    </nav>
  );
}
