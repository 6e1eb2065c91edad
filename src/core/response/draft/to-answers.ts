import type { Answers, GivenAnswer } from '../../generated/answers.js';
import { isClosed } from '../../report/questions.js';
import { asQuoted } from '../../sidecar/text.js';
import type { ResponseModel } from '../model.js';
import { DECISION } from '../problem.js';
import { fieldsOf, type Draft, type Fields } from './draft.js';
import { notesOf, withNotes } from '../../notes/notes.js';
import { entryNameOf } from './entries.js';

function answerOf(id: string, { pick, value, disposition, rationale }: Partial<Fields>): GivenAnswer {
  // Words typed before an option was picked stay in the draft, and are marked as left out.
  return pick ? { id, option: pick.option, rationale } : { id, value, disposition, rationale };
}

function decisionOf(model: ResponseModel, draft: Draft): Answers {
  const fields = fieldsOf(draft[entryNameOf(model, DECISION)]);
  const notes = notesOf(model, draft).filter(({ text }) => asQuoted(text));
  const reason = withNotes(fields.reason ?? '', notes);

  switch (model.decision?.key) {
    case 'planDecision': {
      const status = fields.status as NonNullable<Answers['planDecision']>['status'];
      return { planDecision: { status, implementationOption: fields.implementationOption, reason } };
    }
    case 'analysisReview': {
      const { rowIds } = model.decision;
      const noted = notes.flatMap(({ passage: { rowId } }) =>
        rowId && rowIds.includes(rowId) ? [rowId] : [],
      );
      const { additionalEvidence, requestedScopeChange, affectedIds = [] } = fields;
      const status = fields.status as NonNullable<Answers['analysisReview']>['status'];
      return {
        analysisReview: {
          status,
          affectedIds: [...affectedIds, ...noted],
          reason,
          additionalEvidence,
          requestedScopeChange,
        },
      };
    }
    case 'directionSelection': {
      const { direction, confirmedId, selectionNote = '', constraints } = fields;
      const confirmed = direction !== undefined && direction.id === confirmedId;
      return {
        directionSelection: {
          optionId: direction?.id,
          confirmed,
          selectionNote: withNotes(selectionNote, notes),
          constraints,
        },
      };
    }
    default:
      return {};
  }
}

/** The draft as an answers file. Held entries are no part of it. */
export function answersOf(model: ResponseModel, draft: Draft): Answers {
  const answers = model.questions.flatMap((question) => {
    const entry = draft[entryNameOf(model, question.id)];
    return entry && !isClosed(question) ? [answerOf(question.id, fieldsOf(entry))] : [];
  });
  return { answers, ...decisionOf(model, draft) };
}
