import { sha256Hex } from '../../json/digest.js';
import { serializeBlocks } from '../../sidecar/serialize.js';
import type { Sidecar, SidecarBody } from '../../sidecar/sidecar.js';
import { fitOf } from '../frontmatter.js';
import type { ResponseModel } from '../model.js';
import { DECISION } from '../problem.js';
import { validateResponse } from '../validate.js';
import { overwrite, type Draft, type Edits, type Fields, fieldsOf } from './draft.js';
import { heldOf, LOADED, LOADED_OLD, refit } from './held.js';
import { notesOf } from '../../notes/notes.js';
import { hasContent, SEEN_PREFIX, entryNameOf, takesSubject } from './entries.js';
import { answersOf } from './to-answers.js';

function decisionFields({ planDecision, analysisReview, directionSelection }: SidecarBody): Partial<Fields> {
  if (!directionSelection) return { ...planDecision, ...analysisReview };
  const { optionId: id, optionName: name, selectionNote, constraints } = directionSelection;
  return { direction: { id, name }, confirmedId: id, selectionNote, constraints };
}

interface Block {
  subject: string;
  text: string;
  /** Of the block's text, and of the report's version that it answers. */
  digest: string;
  fields: Partial<Fields>;
}

function blocksOf(model: ResponseModel, body: SidecarBody, reportHash = ''): Block[] {
  // A decision of another kind has no form on this page, so it goes by its heading.
  const takesDecision = model.decision && body[model.decision.key];
  return serializeBlocks(body).map(({ heading, text }, index) => {
    const digest = sha256Hex(new TextEncoder().encode(reportHash + text)).slice(0, 20);
    const answer = body.answers[index];
    if (!answer)
      return { subject: takesDecision ? DECISION : heading, text, digest, fields: decisionFields(body) };
    const { id, value, disposition, rationale } = answer;
    // It is taken for a picked option until `refit` finds that the question has no such option.
    const given = value ? { pick: { answer: value, disposition, option: 0 } } : { disposition };
    return { subject: id, text, digest, fields: { ...given, rationale } };
  });
}

/** Remembers an export, so that the draft wins when that export is loaded again. */
export function markExported(model: ResponseModel, body: SidecarBody): Edits {
  return Object.fromEntries(
    blocksOf(model, body, model.sha256).map(({ digest }) => [SEEN_PREFIX + digest, { seen: true }]),
  );
}

export interface Loaded {
  edits: Edits;
  /** How many blocks went into the form, and how many are held. The draft had the rest already. */
  filled: number;
  held: number;
}

/**
 * Goes on from a sidecar of the same run. It only fills what is empty: a block that differs from the draft, or
 * that was given on another version of the report, is held. `asked` is false when the page loads it by itself.
 */
export function loadIntoDraft(model: ResponseModel, draft: Draft, sidecar: Sidecar, asked: boolean): Loaded {
  const isCurrent = fitOf(sidecar.frontmatter, model).kind === 'current';
  const inDraft = new Set(
    serializeBlocks(validateResponse(model, answersOf(model, draft)).body).map(({ text }) => text),
  );
  const heldSubjects = new Set(heldOf(model, draft).map(({ subject }) => subject));
  const loaded: Loaded = { edits: {}, filled: 0, held: 0 };

  for (const { subject, text, digest, fields } of blocksOf(
    model,
    sidecar,
    sidecar.frontmatter['source-data-sha256'],
  )) {
    const live = entryNameOf(model, subject);
    const isBegun = hasContent(draft[live]) || (subject === DECISION && notesOf(model, draft).length > 0);
    const isSeen = fieldsOf(draft[SEEN_PREFIX + digest]).seen;
    loaded.edits[SEEN_PREFIX + digest] = { seen: true };
    if (inDraft.has(text) || (isSeen && (isBegun || heldSubjects.has(subject) || !asked))) continue;

    if (isCurrent && !isBegun && !isSeen && takesSubject(model, subject)) {
      loaded.edits[live] = overwrite(draft[live], refit(model, subject, fields));
      loaded.filled++;
    } else {
      loaded.edits[`${subject}@${isCurrent ? LOADED : LOADED_OLD}${digest}`] = fields;
      loaded.held++;
    }
  }
  return loaded;
}
