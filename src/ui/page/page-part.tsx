import type { ReactElement, ReactNode } from 'react';
import { ChangesSection } from '../changes/changes-section.js';
import { Excerpt } from '../document/excerpt.js';
import { Masthead } from '../document/masthead.js';
import { Notices } from '../document/notices.js';
import { PartsSlot, type Part } from '../document/part.js';
import { sectionPart } from '../document/section-parts.js';
import type { View } from '../document/view.js';
import { Words } from '../document/words.js';
import { changeLabels } from '../../core/labels/changes.js';
import { pageLabels } from '../../core/labels/page.js';
import type { Section } from '../../core/outline/block.js';
import { compareRuns } from '../../core/changes/changes.js';
import { checkRecord } from '../../core/report/checks.js';
import { ExportReview } from '../widgets/export/export-review.js';
import { NoteList } from '../notes/note-list.js';
import { NeedsYou } from '../widgets/overview/needs-you.js';
import { Toolbar } from '../widgets/toolbar/toolbar.js';
import { decisionSections } from './decision-section.js';
import { Island, type IslandName } from './island.js';
import { pageSection, type PageSection } from './page-section.js';
import type { Page } from './page.js';
import { questionParts } from './question-parts.js';

const island = (name: IslandName, widget: ReactNode) => (): ReactElement => (
  <Island name={name}>{widget}</Island>
);

const reportSection = (section: Section): PageSection => ({ ...section, part: () => sectionPart(section) });

function excerptOf({ outline }: View, id: string): ReactNode {
  const question = outline.questions.find((candidate) => candidate.id === id);
  return question ? <Excerpt text={question.statement} /> : null;
}

/** In the order in which a person needs them. */
function sectionsOf({ view, config: { model }, options: { previous } }: Page, script: Part[]): PageSection[] {
  const { questions, sections } = view.outline;
  const needsYou = pageSection(
    'needs-you',
    pageLabels.needsYou,
    island('needs-you', <NeedsYou excerptOf={(id) => excerptOf(view, id)} />),
  );
  const changes = previous
    ? pageSection('changes', changeLabels.title, () => (
        <ChangesSection changes={compareRuns(previous.report.record, view.report.record, previous.answers)} />
      ))
    : [];
  return [
    needsYou,
    questions.length
      ? pageSection('questions', pageLabels.questions, PartsSlot, () => questionParts(view, script))
      : [],
    changes,
    sections.filter(({ folded }) => !folded).map(reportSection),
    model.decision ? pageSection('notes', pageLabels.notes, island('notes', <NoteList />)) : [],
    decisionSections(view, model.decision),
    pageSection('export', pageLabels.review, island('export', <ExportReview />)),
    sections.filter(({ folded }) => folded).map(reportSection),
  ].flat();
}

function Frame({ sections, stale }: { sections: PageSection[]; stale?: boolean }): ReactElement {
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
        <nav id="contents" popover="auto" aria-labelledby="contents-title">
          <p id="contents-title">
            <Words label={pageLabels.contents} />
          </p>
          {sections.map(({ id, title }) => (
            <a key={id} href={`#${id}`}>
              <Words label={title} />
            </a>
          ))}
        </nav>
        <main id="main">
          <p className="callout warn without-script">
            <Words label={pageLabels.noScript} />
          </p>
          {stale && (
            <p className="callout bad">
              <Words label={pageLabels.stale} />
            </p>
          )}
          <Masthead />
          <PartsSlot />
        </main>
      </div>
    </>
  );
}

/** The whole page. A rendered file passes its `script`, to be placed where the first questions have been read. */
export function pagePart(page: Page, script: Part[] = []): Part {
  const { view, options } = page;
  const sections = sectionsOf(page, script);
  function* children(): Iterable<Part> {
    yield {
      element: <Notices issues={options.issues ?? checkRecord(view.report.record, view.report.path)} />,
    };
    for (const [index, section] of sections.entries()) {
      yield section.part();
      if (index === 0 && !view.outline.questions.length) yield* script;
    }
  }
  return { element: <Frame sections={sections} stale={options.stale} />, children };
}
