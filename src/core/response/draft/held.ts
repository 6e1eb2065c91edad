import { inputOf, type SummaryLine } from '../kinds/kind.js';
import { kindOf, KINDS } from '../kinds/table.js';
import type { ResponseModel } from '../model.js';
import { questionOf } from '../question-index.js';
import { fieldsOf, overwrite, type Draft, type Edits, type FieldEdits } from './draft.js';
import { hasContent } from './entries.js';
import { entryNameOf, formatEntryName, originOf, SEEN, subjectOf } from './entry-name.js';

/** Something that the person gave, which is shown but not exported until they confirm it. */
export interface Held {
  name: string;
  subject: string;
  cause: 'changed' | 'gone' | 'loaded' | 'loaded-old' | 'set-aside';
  fields: Record<string, unknown>;
}

function causeOf(model: ResponseModel, name: string, subject: string): Held['cause'] | undefined {
  if (subject === SEEN) return undefined;
  if (!kindOf(model, subject).takes(model, subject)) return 'gone';
  if (name === entryNameOf(model, subject)) return undefined;
  const { kind } = originOf(name);
  return kind === 'typed' ? 'changed' : kind;
}

/** Sorted by name, since storage gives its entries in any order. */
export function heldOf(model: ResponseModel, draft: Draft): Held[] {
  const held = Object.entries(draft).flatMap(([name, entry]) => {
    const subject = subjectOf(name);
    const cause = causeOf(model, name, subject);
    return cause && hasContent(entry) ? [{ name, subject, cause, fields: fieldsOf(entry) }] : [];
  });
  return held.sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** All that a held entry says. Every kind is asked, as it may be of one that this report no longer takes. */
export function describeHeld(model: ResponseModel, { subject, fields }: Held): SummaryLine[] {
  const kinds = [kindOf(model, subject), ...KINDS.filter((kind) => kind.hasContent(fields))];
  const lines = kinds.flatMap((kind) => kind.describe(fields));
  const { wording } = questionOf(model, subject) ?? {};
  const isFirst = ([name, text]: SummaryLine, index: number): boolean =>
    lines.findIndex((line) => line[0].en === name.en && line[1] === text) === index;
  return lines.filter((line, index) => line[1] && line[1] !== wording && isFirst(line, index));
}

/** Edits that leave exactly `fields` in the subject's form, matched to this version of the report. */
export function fillForm(model: ResponseModel, draft: Draft, subject: string, fields: FieldEdits): Edits {
  const live = entryNameOf(model, subject);
  const fitted = kindOf(model, subject).refit?.(model, subject, fields) ?? fields;
  return { [live]: overwrite(draft[live], fitted) };
}

/** Edits that keep `fields` on a held card of their own. */
export function setAside(draft: Draft, subject: string, fields: FieldEdits, now: number): Edits {
  const name = formatEntryName(subject, { kind: 'set-aside', id: String(now) });
  return draft[name] ? setAside(draft, subject, fields, now + 1) : { [name]: fields };
}

/** Puts a held entry into the form. What the form held is set aside in turn, so that nothing is lost. */
export function confirmHeld(model: ResponseModel, draft: Draft, held: Held, now: number): Edits {
  const { name, subject, fields } = held;
  const live = draft[entryNameOf(model, subject)];
  return {
    [name]: overwrite(draft[name]),
    ...fillForm(model, draft, subject, fields),
    ...(hasContent(live) && setAside(draft, subject, inputOf(kindOf(model, subject), live), now)),
  };
}
