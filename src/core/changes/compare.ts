// What differs between two rounds of a report, whether it is a record or Markdown.
import { fieldNames } from '../labels/field-names.js';
import type { Label } from '../labels/label.js';
import { pageLabels } from '../labels/page.js';
import type { MarkdownFile } from '../markdown/plan.js';
import { outlineOf, type Outline } from '../outline/outline.js';
import type { Report } from '../report/report.js';
import type { ChangeKind } from './blocks.js';
import { comparePlans, type FileChanges, type PlanChanges } from './files.js';
import { marksOf, type Marks } from './marks.js';
import { compareRecords } from './records.js';

interface ChangedSection {
  /** Its id in the page. */
  id: string;
  title: Label | string;
  /** One for each change. */
  kinds: ChangeKind[];
}

export interface Changes extends PlanChanges {
  /** Of a record: the new path of each value that is still there. */
  paths: ReadonlyMap<string, string>;
  marks: Marks;
  /** Those that hold a change, in reading order. */
  sections: ChangedSection[];
}

/** A change belongs to the heading above it, and a run of new headings to its first. */
function sectionsOfFile(file: MarkdownFile, id: string, { changes, facts }: FileChanges): ChangedSection[] {
  const headings = new Map(file.headings.map((heading) => [heading.line, heading]));
  const sections: ChangedSection[] = [{ id, title: file.name, kinds: [...facts].map(() => 'reworded') }];
  for (const { kind, after, starts } of changes) {
    const heading = after && headings.get(after.line);
    if (heading?.text) sections.push({ id: heading.anchor, title: heading.text, kinds: [] });
    if (starts) sections.at(-1)?.kinds.push(kind);
  }
  return sections;
}

const OTHER_TITLES: Readonly<Record<string, Label>> = {
  verdict: fieldNames.verdictToken,
  questions: pageLabels.questions,
  decision: fieldNames.rankedOptions,
};

/** `outline` is the one that the page shows, since the marks are keyed by its rows. */
export function compareReports(
  previous: Report,
  current: Report,
  outline: Outline = outlineOf(current),
): Changes {
  const none = { files: new Map(), removedFiles: [], renames: new Map(), paths: new Map(), marks: new Map() };
  const changed = (sections: ChangedSection[]): ChangedSection[] =>
    sections.filter(({ kinds }) => kinds.length > 0);
  if (current.markdown) {
    const plan = comparePlans(previous.markdown ?? { title: '', files: [] }, current.markdown);
    const sections = current.markdown.files.flatMap((file, index) => {
      const changes = plan.files.get(file.name);
      return changes ? sectionsOfFile(file, `file-${index + 1}`, changes) : [];
    });
    const gone = plan.removedFiles.map(({ name }, index): ChangedSection => ({
      id: removedFileId(index),
      title: name,
      kinds: ['removed'],
    }));
    return { ...none, ...plan, sections: changed([...sections, ...gone]) };
  }
  const record = compareRecords(previous.record, current.record);
  const { marks, sections } = marksOf(record, outline);
  const titles = new Map(outline.sections.map(({ id, title }) => [id, title]));
  const listed = [...sections].map(([id, kinds]) => ({
    id,
    title: titles.get(id) ?? OTHER_TITLES[id] ?? id,
    kinds,
  }));
  return { ...none, renames: record.renames, paths: record.paths, marks, sections: changed(listed) };
}

/** No heading's anchor holds a dot. */
export const removedFileId = (index: number): string => `removed-file.${index + 1}`;
