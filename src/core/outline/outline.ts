import { documentLabels } from '../labels/document.js';
import { fieldNames } from '../labels/field-names.js';
import type { Report } from '../report/load.js';
import { type Card, type Section, section } from './block.js';
import { Fields } from './fields.js';
import { blocksOf, blocksOfFields, isLeaf, restOf } from './generic.js';
import { keyTitle } from './key-title.js';
import { type Masthead, takeMasthead } from './masthead.js';
import { type Question, takeQuestions } from './questions.js';
import { chapters, sectionsFor } from './sections/designs.js';
import { optionColumns, takeDirections } from './sections/options.js';
import { taskSections } from './sections/task-sections.js';

/** A whole report, in reading order. Each of its values is in exactly one of these. */
export interface Outline {
  masthead: Masthead;
  questions: Question[];
  /** The ranked directions, when the report asks to choose among them. */
  directions: Card[];
  sections: Section[];
}

function bookkeeping(root: Fields): Section[] {
  const workers = root.takeAll(['tokenUsage', 'executionStatus', 'executionRoles']);
  const settings = root.takeAll(['schemaVersion', 'meta', 'clarificationCarryIn']);
  const about = restOf(root.open('header'), (header) => blocksOfFields([...header, ...settings]));
  return [
    ...sectionsFor(root, ['agentActivity'], 'appendix'),
    ...section('workers', documentLabels.workers, chapters(workers), 'appendix'),
    ...section('about', documentLabels.about, about, 'appendix'),
  ];
}

/** Each large field gets a section; the small ones share one. */
function unknownSections(root: Fields): Section[] {
  const own = Object.keys(root.source.value as object).flatMap(
    (key) => root.take(key, (value) => !isLeaf(value) || JSON.stringify(value).length > 160) ?? [],
  );
  const slug = (key: string): string =>
    keyTitle(key)
      .en.toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, 60) ?? '';
  return [
    ...own.flatMap((field) => section(`more-${slug(field.key)}`, keyTitle(field.key), blocksOf(field))),
    ...section('more', documentLabels.more, restOf(root)),
  ];
}

/** No section's own id holds `--`, so a numbered repeat cannot meet another. */
function withUniqueIds(sections: Section[]): Section[] {
  const uses = new Map<string, number>();
  return sections.map((each) => {
    const count = (uses.get(each.id) ?? 0) + 1;
    uses.set(each.id, count);
    return count === 1 ? each : { ...each, id: `${each.id}--${count}` };
  });
}

export function outlineOf(report: Report): Outline {
  const root = new Fields({ key: '', path: '', value: report.record });
  const masthead = takeMasthead(root, report);
  const questions = takeQuestions(root, report.record);
  // A Markdown plan's record holds only its title and questions. Its body is rendered from its text.
  if (report.markdown) return { masthead, questions, directions: [], sections: [] };
  const ranked = takeDirections(root.open('implementationOptionSelection'));
  const asksForDirection = report.taskType === 'implementation-option-selection';
  const known = [
    ...sectionsFor(root, ['summary', 'verdictCard'], 'opening'),
    ...sectionsFor(root, ['analysisReviewResolution']),
    ...section('directions', fieldNames.rankedOptions, optionColumns(asksForDirection ? [] : ranked)),
    ...taskSections(root, ranked),
  ];
  const closing = sectionsFor(root, [
    'evidence',
    'crossVerification',
    'recommendedNextSteps',
    'followUpTasks',
  ]);
  const folded = bookkeeping(root);
  const sections = withUniqueIds([...known, ...unknownSections(root), ...closing, ...folded]);
  return { masthead, questions, directions: asksForDirection ? ranked : [], sections };
}
