import type { ReactNode } from 'react';
import { decisionLabels, verdictLabels } from '../../core/labels/forms.js';
import type { Label } from '../../core/labels/label.js';
import { roundLabels } from '../../core/labels/rounds.js';
import { lastRoundOf, type LastRound } from '../../core/rounds/last-round.js';
import { ChangeSummary } from '../changes/change-summary.js';
import { PartsSlot, type Part } from '../document/part.js';
import { Words } from '../document/words.js';
import { pageSection, type PageSection } from '../page/page-section.js';
import type { Page } from '../page/page.js';
import { EarlierAnswers, Said } from './earlier-answers.js';
import { EarlierNoteEntry } from './earlier-note.js';

function Hint({ label }: { label: Label }): ReactNode {
  return (
    <p className="hint" data-chrome="">
      <Words label={label} />
    </p>
  );
}

function Verdict({ response }: Pick<LastRound, 'response'>): ReactNode {
  if (!response) return <Hint label={roundLabels.noResponse} />;
  const { planDecision: plan, analysisReview: review, directionSelection: direction } = response.decision;
  const status = (plan ?? review)?.status;
  const said: [Label, string | undefined][] = [
    [decisionLabels.candidates, plan?.implementationOption],
    [direction ? decisionLabels.selectionNote : decisionLabels.reason, response.reason],
    [decisionLabels.affectedIds, review?.affectedIds.join(', ')],
    [decisionLabels.additionalEvidence, review?.additionalEvidence],
    [decisionLabels.requestedScopeChange, review?.requestedScopeChange],
    [decisionLabels.constraints, direction?.constraints],
  ];
  return (
    <div
      className="last-verdict"
      id="changes.verdict"
      data-response={response.createdAt}
      data-note-heading="Last round, verdict"
    >
      <Said label={roundLabels.verdict}>
        <strong>
          {direction ? (
            `${direction.optionId} ${direction.optionName}`
          ) : (
            <Words label={status ? verdictLabels[status] : roundLabels.noVerdict} />
          )}
        </strong>
      </Said>
      {said.map(
        ([label, text]) =>
          text && (
            <Said key={label.en} label={label}>
              {text}
            </Said>
          ),
      )}
      {response.isOnUnknownVersion && <Hint label={roundLabels.otherVersion} />}
    </div>
  );
}

function Heading({ label }: { label: Label }): ReactNode {
  return (
    <h3>
      <Words label={label} />
    </h3>
  );
}

/** What the person asked for in the last round, and what became of it. A page without an earlier round has none. */
export function roundOpening({ view, config, options: { previous } }: Page): PageSection[] {
  if (!previous) return [];
  function* parts(): Iterable<Part> {
    if (!previous) return;
    const { seq, response, notes, answers } = lastRoundOf(previous, view.report, view.changes);
    const takesNotes = config.model.decision !== undefined;
    // An agent may reply without changing a word. The notes and answers are then still those of the draft.
    const isSameRound = previous.report.sha256 === view.report.sha256 && seq === view.report.seq;
    if (response || !previous.answers) yield { element: <Verdict response={response} /> };
    if (notes.length) yield { element: <Heading label={roundLabels.notes} /> };
    for (const earlier of notes)
      yield {
        element: (
          <EarlierNoteEntry earlier={earlier} seq={seq} takesNotes={takesNotes} isSameRound={isSameRound} />
        ),
      };
    if (isSameRound) return yield { element: <Hint label={roundLabels.sameText} /> };
    yield { element: <EarlierAnswers answers={answers} /> };
    yield { element: <Heading label={roundLabels.changes} /> };
    yield { element: <ChangeSummary /> };
  }
  return [pageSection('changes', roundLabels.title, PartsSlot, parts)];
}
