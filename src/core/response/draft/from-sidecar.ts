import { sha256Hex } from '../../json/digest.js';
import { notesFromSidecar, type NoteFields } from '../../notes/note-kind.js';
import { notesOf, withNotes, type Note } from '../../notes/notes.js';
import { DECISION_FORMATS } from '../../sidecar/format.js';
import { serializeBlocks } from '../../sidecar/serialize.js';
import type { Sidecar, SidecarBody } from '../../sidecar/sidecar.js';
import { fitOf } from '../frontmatter.js';
import { answerFromBlock } from '../kinds/answer.js';
import { decisionKindOf, kindOf } from '../kinds/table.js';
import type { ResponseModel } from '../model.js';
import { DECISION } from '../problem.js';
import { validateResponse } from '../validate.js';
import { fieldsOf, overwrite, stamp, type Draft, type Edits, type FieldEdits } from './draft.js';
import { hasContent } from './entries.js';
import { entryNameOf, formatEntryName, NOTE_PREFIX, SEEN } from './entry-name.js';
import { fillForm, heldOf } from './held.js';
import { answersOf } from './to-answers.js';

interface Input {
  subject: string;
  fields: FieldEdits;
  notes: NoteFields[];
}

interface Block extends Input {
  text: string;
  /** Of the block's text, and of the report's version that it answers. */
  digest: string;
}

function inputsOf(model: ResponseModel, body: SidecarBody): Input[] {
  const answers = body.answers.map((block) => ({
    subject: block.id,
    fields: answerFromBlock(block),
    notes: [],
  }));
  const decisions = DECISION_FORMATS.flatMap(({ key, heading }) => {
    if (!body[key]) return [];
    const kind = decisionKindOf({ key });
    const fields = kind.fromBlock(body[key]);
    // A decision of another kind has no form on this page, so it goes by its heading.
    if (key !== model.decision?.key) return [{ subject: heading, fields, notes: [] }];
    const { reason, notes } = notesFromSidecar(String(fields[kind.notesField] ?? ''));
    return [{ subject: DECISION, fields: { ...fields, [kind.notesField]: reason }, notes }];
  });
  return [...answers, ...decisions];
}

function blocksOf(model: ResponseModel, body: SidecarBody, reportHash = ''): Block[] {
  const texts = serializeBlocks(body);
  return inputsOf(model, body).map((input, index) => {
    const text = texts[index]?.text ?? '';
    return { ...input, text, digest: sha256Hex(new TextEncoder().encode(reportHash + text)).slice(0, 20) };
  });
}

const seenName = (digest: string): string => formatEntryName(SEEN, { kind: 'typed', id: digest });

/** Remembers an export, so that the draft wins when that export is loaded again. */
export function markExported(model: ResponseModel, body: SidecarBody): Edits {
  return Object.fromEntries(
    blocksOf(model, body, model.sha256).map(({ digest }) => [seenName(digest), { seen: true }]),
  );
}

/** Two notes are the same when a sidecar would say the same of both. */
const wordingOf = (note: Note): string => withNotes('', [note]);

/** A block's notes that the draft does not have, by id. The ids keep their order, ahead of notes written later. */
function newNotesOf(model: ResponseModel, draft: Draft, { notes, digest }: Block): [string, FieldEdits][] {
  if (!notes.length) return [];
  const known = new Set(notesOf(model, draft).map(wordingOf));
  return notes.flatMap((fields, index) => {
    const id = `${NOTE_PREFIX}${index.toString(36).padStart(9, '0')}-${digest.slice(0, 6)}`;
    const [note] = notesOf(model, stamp({}, { [entryNameOf(model, id)]: fields }, 0));
    return note && known.has(wordingOf(note)) ? [] : [[id, fields]];
  });
}

/** Edits that remove the draft's copies of the notes in `earlier`, which a sidecar has brought in since. */
export function dropLoadedCopies(model: ResponseModel, draft: Draft, earlier: Draft): Edits {
  const returning = new Set(notesOf(model, earlier).map(wordingOf));
  const copies = notesOf(model, draft).filter((note) => returning.has(wordingOf(note)));
  const names = copies.map(({ id }) => entryNameOf(model, id)).filter((name) => !hasContent(earlier[name]));
  return Object.fromEntries(names.map((name) => [name, overwrite(draft[name])]));
}

interface LoadOptions {
  /** False when the page loads the sidecar by itself. */
  asked: boolean;
  /** A sidecar does not repeat its questions. These are the ones that it answered, by id, where they are known. */
  answeredWording?: Record<string, string>;
}

export interface Loaded {
  edits: Edits;
  /** How many blocks went into the form, and how many are held. The draft had the rest already. */
  filled: number;
  held: number;
}

/**
 * Continues from a sidecar of the same run. It only fills what is empty: a block that differs from the draft, or
 * that was given on another version of the report, is held.
 */
export function loadIntoDraft(
  model: ResponseModel,
  draft: Draft,
  sidecar: Sidecar,
  { asked, answeredWording }: LoadOptions,
): Loaded {
  const isCurrent = fitOf(sidecar.frontmatter, model).kind === 'current';
  const inDraft = new Set(
    serializeBlocks(validateResponse(model, answersOf(model, draft)).body).map(({ text }) => text),
  );
  const heldSubjects = new Set(heldOf(model, draft).map(({ subject }) => subject));
  const loaded: Loaded = { edits: {}, filled: 0, held: 0 };

  for (const block of blocksOf(model, sidecar, sidecar.frontmatter['source-data-sha256'])) {
    const { subject, text, digest } = block;
    const isBegun =
      hasContent(draft[entryNameOf(model, subject)]) ||
      (subject === DECISION && notesOf(model, draft).length > 0);
    const isSeen = fieldsOf(draft[seenName(digest)]).seen;
    if (!isSeen) loaded.edits[seenName(digest)] = { seen: true };
    if (inDraft.has(text) || (isSeen && (isBegun || heldSubjects.has(subject) || !asked))) continue;

    const fills = isCurrent && !isBegun && kindOf(model, subject).takes(model, subject);
    const origin = { kind: isCurrent ? 'loaded' : 'loaded-old', id: digest } as const;
    const wording = answeredWording?.[subject];
    const given = wording ? { ...block.fields, asked: wording } : block.fields;
    for (const [id, fields] of [[subject, given] as const, ...newNotesOf(model, draft, block)]) {
      if (fills) Object.assign(loaded.edits, fillForm(model, draft, id, fields));
      else loaded.edits[formatEntryName(id, origin)] = fields;
    }
    loaded[fills ? 'filled' : 'held']++;
  }
  return loaded;
}
