import { asInline, asQuoted } from '../../sidecar/text.js';
import type { ResponseModel } from '../model.js';
import {
  fieldsOf,
  joinTexts,
  overwrite,
  type Draft,
  type Edits,
  type FieldEdits,
  type Fields,
} from './draft.js';
import { hasContent, questionOf, entryNameOf, subjectOf, takesSubject } from './entries.js';

/** Bases of entries that no version of a report has. */
export const LOADED = 'loaded-';
export const LOADED_OLD = 'old-';
const SET_ASIDE = 'aside-';

/** Something that the person gave, which is shown but not exported until they confirm it. */
export interface Held {
  name: string;
  subject: string;
  cause: 'changed' | 'gone' | 'loaded' | 'loaded-old' | 'set-aside';
  fields: Partial<Fields>;
}

function causeOf(model: ResponseModel, name: string): Held['cause'] | undefined {
  const subject = subjectOf(name);
  if (!takesSubject(model, subject)) return 'gone';
  if (name === entryNameOf(model, subject)) return undefined;
  if (name.includes(`@${LOADED}`)) return 'loaded';
  if (name.includes(`@${LOADED_OLD}`)) return 'loaded-old';
  return name.includes(`@${SET_ASIDE}`) ? 'set-aside' : 'changed';
}

/** By name, since a store gives its entries in any order. */
export function heldOf(model: ResponseModel, draft: Draft): Held[] {
  const held = Object.entries(draft).flatMap(([name, entry]) => {
    const cause = causeOf(model, name);
    return cause && hasContent(entry)
      ? [{ name, subject: subjectOf(name), cause, fields: fieldsOf(entry) }]
      : [];
  });
  return held.sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** The fields, with each pick matched to this report by its text. A pick is never carried over by position. */
export function refit(model: ResponseModel, subject: string, fields: Partial<Fields>): FieldEdits {
  const { pick, direction } = fields;
  if (pick) {
    const index = (questionOf(model, subject)?.options ?? []).findIndex(
      ({ answer, disposition }) =>
        asQuoted(answer) === asQuoted(pick.answer) && disposition === pick.disposition,
    );
    if (index !== -1) return { ...fields, pick: { ...pick, option: index + 1 } };
    return {
      ...fields,
      pick: null,
      value: joinTexts(pick.answer, fields.value),
      disposition: pick.disposition,
    };
  }
  if (direction && model.decision?.key === 'directionSelection') {
    const same = model.decision.options.find(
      ({ id, name }) => id === direction.id && asInline(name) === asInline(direction.name),
    );
    if (!same) return { ...fields, direction: null, confirmedId: null };
  }
  if (model.decision?.key === 'planDecision' && !model.decision.candidates.length)
    return { ...fields, implementationOption: null };
  return fields;
}

function asideName(draft: Draft, subject: string, number: number): string {
  const name = `${subject}@${SET_ASIDE}${number}`;
  return draft[name] ? asideName(draft, subject, number + 1) : name;
}

/** Puts a held entry into the form. What the form held is set aside in turn, so that nothing is lost. */
export function confirmHeld(model: ResponseModel, draft: Draft, held: Held, now: number): Edits {
  const live = entryNameOf(model, held.subject);
  const edits: Edits = {
    [held.name]: overwrite(draft[held.name]),
    [live]: overwrite(draft[live], refit(model, held.subject, held.fields)),
  };
  if (hasContent(draft[live])) edits[asideName(draft, held.subject, now)] = fieldsOf(draft[live]);
  return edits;
}
