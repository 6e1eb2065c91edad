import type { ReactElement, ReactNode } from 'react';
import { Notices } from '../document/notices.js';
import { FIRST_SCREEN, PartsSlot, type Part } from '../document/part.js';
import { sectionPart } from '../document/section-parts.js';
import { useView, type View } from '../document/view.js';
import { Words } from '../document/words.js';
import { pageLabels } from '../../core/labels/page.js';
import type { MarkdownPlan } from '../../core/markdown/plan.js';
import type { Section } from '../../core/outline/block.js';
import { checkRecord } from '../../core/report/checks.js';
import { MarkdownTitle, markdownSections } from '../markdown/markdown-sections.js';
import { ExportReview } from '../widgets/export/export-review.js';
import { NoteList } from '../notes/note-list.js';
import { noteSourcesPart } from '../notes/sources-part.js';
import { roundOpening } from '../rounds/round-opening.js';
import { NeedsYou } from '../widgets/overview/needs-you.js';
import { Toolbar } from '../widgets/toolbar/toolbar.js';
import { Contents, fieldContents, markdownContents, type ContentsEntry } from './contents.js';
import { decisionSections } from './decision-section.js';
import { Island, type IslandName } from './island.js';
import { Opening } from './opening.js';
import { pageSection, type PageSection } from './page-section.js';
import type { Page } from './page.js';
import { questionParts } from './question-parts.js';

const island = (name: IslandName, widget: ReactNode) => (): ReactElement => (
  <Island name={name}>{widget}</Island>
);

function reportSection(section: Section, view: View): PageSection {
  return { ...section, headings: fieldContents(section, view), part: () => sectionPart(section) };
}

/** What lies under the title: the entries for the contents, and the parts, which are rendered only when asked for. */
interface Stretch {
  entries: ContentsEntry[];
  parts: () => Iterable<Part>;
}

function stretchOf(sections: PageSection[]): Stretch {
  return {
    entries: sections.flatMap((section) => [section, ...(section.headings ?? [])]),
    *parts() {
      for (const section of sections) yield section.part();
    },
  };
}

const unlisted = (part: Part): Stretch => ({ entries: [], parts: () => [part] });

const NEEDS_YOU = pageSection('needs-you', pageLabels.needsYou, island('needs-you', <NeedsYou />));

function responseSections({ view, config: { model } }: Page): PageSection[] {
  return [
    model.decision ? pageSection('notes', pageLabels.notes, island('notes', <NoteList />)) : [],
    decisionSections(view, model.decision),
    pageSection('export', pageLabels.review, island('export', <ExportReview />)),
  ].flat();
}

/** A reader learns what the report is about before the questions, and the bookkeeping comes after the decision. */
function recordStretches(page: Page): Stretch[] {
  const { view, options } = page;
  const { questions, sections } = view.outline;
  const placed = (place: Section['place']): PageSection[] =>
    sections.filter((section) => section.place === place).map((section) => reportSection(section, view));
  const asked = pageSection('questions', pageLabels.questions, PartsSlot, () =>
    questionParts(view, [FIRST_SCREEN]),
  );
  const issues = options.issues ?? checkRecord(view.report.record, view.report.path);
  return [
    unlisted({ element: <Opening /> }),
    unlisted({ element: <Notices issues={issues} /> }),
    stretchOf([...roundOpening(page), NEEDS_YOU, ...placed('opening'), ...(questions.length ? [asked] : [])]),
    unlisted(FIRST_SCREEN),
    stretchOf([...placed('body'), ...responseSections(page), ...placed('appendix')]),
  ];
}

function markdownStretches(page: Page, plan: MarkdownPlan): Stretch[] {
  return [
    unlisted({ element: <MarkdownTitle /> }),
    stretchOf([...roundOpening(page), NEEDS_YOU]),
    { entries: markdownContents(plan), parts: () => markdownSections(page.view) },
    unlisted(FIRST_SCREEN),
    stretchOf(responseSections(page)),
  ];
}

function Frame({ entries, stale }: { entries: ContentsEntry[]; stale?: boolean }): ReactElement {
  const { markdown } = useView().report;
  return (
    <>
      <header className="top">
        <a className="skip" href="#main">
          <Words label={pageLabels.skip} />
        </a>
        <Island name="toolbar">
          <Toolbar />
        </Island>
      </header>
      <div className="layout">
        <Contents entries={entries} folds={!markdown} />
        <main id="main" className={markdown && 'markdown-page'}>
          <p className="callout warn without-script">
            <Words label={pageLabels.noScript} />
          </p>
          {stale && (
            <p className="callout bad">
              <Words label={pageLabels.stale} />
            </p>
          )}
          <PartsSlot />
        </main>
        <div id="margin" />
      </div>
    </>
  );
}

/** The whole page. */
export function pagePart(page: Page): Part {
  const { markdown } = page.view.report;
  const stretches = markdown ? markdownStretches(page, markdown) : recordStretches(page);
  return {
    element: <Frame entries={stretches.flatMap(({ entries }) => entries)} stale={page.options.stale} />,
    *children() {
      for (const { parts } of stretches) yield* parts();
      if (page.config.model.decision) yield noteSourcesPart(page.view.report);
    },
  };
}
