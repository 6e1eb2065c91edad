// A draft's entries are named `<subject>@<origin>`. The names are stored, so their form must not change.
import type { ResponseModel } from '../model.js';
import { questionOf } from '../question-index.js';

export const NOTE_PREFIX = 'note-';

/** The subject of the entries that remember which sidecar blocks the draft has written or loaded. */
export const SEEN = 'seen';

/**
 * Where an entry comes from. `typed` was entered on the version whose fingerprint or hash is `id`. `loaded` and
 * `loaded-old` are blocks of a sidecar, to this version of the report or to another. `set-aside` made way in the form.
 */
export interface Origin {
  kind: 'typed' | 'loaded' | 'loaded-old' | 'set-aside';
  id: string;
}

// A fingerprint or a hash has no hyphen, so it never starts like one of the others.
const PREFIXES: Record<Origin['kind'], string> = {
  loaded: 'loaded-',
  'loaded-old': 'old-',
  'set-aside': 'aside-',
  typed: '',
};

export function formatEntryName(subject: string, { kind, id }: Origin): string {
  return `${subject}@${PREFIXES[kind]}${id}`;
}

export function subjectOf(name: string): string {
  return name.slice(0, name.indexOf('@'));
}

export function originOf(name: string): Origin {
  const rest = name.slice(name.indexOf('@') + 1);
  const kinds = Object.keys(PREFIXES) as Origin['kind'][];
  const kind = kinds.find((candidate) => rest.startsWith(PREFIXES[candidate])) ?? 'typed';
  return { kind, id: rest.slice(PREFIXES[kind].length) };
}

/** The entry that the form of a subject edits. It is bound to the question's wording, or else to the whole report. */
export function entryNameOf(model: ResponseModel, subject: string): string {
  return formatEntryName(subject, {
    kind: 'typed',
    id: questionOf(model, subject)?.fingerprint ?? model.sha256,
  });
}
