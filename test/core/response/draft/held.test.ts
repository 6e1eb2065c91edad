import { describe, expect, test } from 'vitest';
import { markExported } from '../../../../src/core/response/draft/from-sidecar.js';
import { noteKind } from '../../../../src/core/notes/note-kind.js';
import { planKind } from '../../../../src/core/response/kinds/plan-decision.js';
import { discard, edit, editInput, setControl, undoDiscard } from '../../../../src/ui/store/edit.js';
import { loadSidecarIntoDraft } from '../../../../src/ui/store/load-sidecar.js';
import { caseModel, confirm, derivedIn, draftIn, sessionOn, sidecarFor } from '../../../support/drafting.js';

const PLAN = caseModel('plan');
const RETITLED = caseModel('plan', (record) => (record.header.title = 'Again'));
const causesIn = (session) => derivedIn(session).held.map(({ subject, cause }) => [subject, cause]);

/** Makes the choices on one version of a report, and confirms them all on another. */
function carry(from, to, choices) {
  const first = sessionOn(from);
  for (const choice of choices) setControl(first, ...choice);
  const second = sessionOn(to, draftIn(first));
  for (const held of derivedIn(second).held) confirm(second, held);
  return derivedIn(second);
}

function exportFrom(session) {
  const { answers, body } = derivedIn(session);
  edit(session, markExported(session.model, body));
  return sidecarFor(session.model, answers);
}

describe('on a regenerated report', () => {
  test('a verdict is held, even when the very same draft was just read on the old one', () => {
    const first = sessionOn(PLAN);
    setControl(first, 'decision', 'status', 'approved');
    expect(derivedIn(first).body.planDecision.status).toBe('approved');
    const second = sessionOn(RETITLED, draftIn(first));
    expect(derivedIn(second).body.planDecision).toBeUndefined();
    expect(causesIn(second)).toEqual([['decision', 'changed']]);
  });

  test('questions are listed before the decision, in whatever order they were stored', () => {
    const first = sessionOn(PLAN);
    setControl(first, 'decision', 'status', 'approved');
    setControl(first, 'C-001', 'value', 'Once');
    const reworded = caseModel('plan', (record) => (record.clarificationItems[0].statement = 'Was it?'));
    expect(causesIn(sessionOn(reworded, draftIn(first)))).toEqual([
      ['C-001', 'changed'],
      ['decision', 'changed'],
    ]);
  });

  test('an option that was reworded is not picked in the person’s name', () => {
    const reworded = caseModel(
      'plan',
      (record) => (record.clarificationItems[1].options[0].answer = '48 hours'),
    );
    const { answers } = carry(PLAN, reworded, [['C-002', 'option', '1']]);
    expect(answers.answers).toEqual([{ id: 'C-002', value: '24 hours', disposition: 'select' }]);
  });

  test('a disposition that is now barred refuses the export', () => {
    const stricter = caseModel('plan', (record) => {
      record.clarificationItems[1].approvalContext.classification = 'correctness-critical';
    });
    expect(carry(PLAN, stricter, [['C-002', 'option', '2']]).problems).toMatchObject([{ code: 'barred' }]);
  });

  test('an id that now names another direction is not confirmed', () => {
    const renamed = caseModel('directions', (record) => {
      record.implementationOptionSelection.rankedOptions[0].name = 'Something else';
    });
    const { body } = carry(caseModel('directions'), renamed, [
      ['decision', 'optionId', 'IO-001'],
      ['decision', 'confirmed', 'IO-001'],
    ]);
    expect(body.directionSelection).toBeUndefined();
  });

  test('an answer to a question that is now closed is shown, and cannot be exported', () => {
    const first = sessionOn(PLAN);
    setControl(first, 'C-001', 'value', 'Once');
    const closed = caseModel('plan', (record) => (record.clarificationItems[0].status = 'resolved'));
    const second = sessionOn(closed, draftIn(first));
    expect(causesIn(second)).toEqual([['C-001', 'gone']]);
    expect(derivedIn(second).body.answers).toEqual([]);
  });

  test('the draft’s own export does not hold its verdict a second time', () => {
    const first = sessionOn(PLAN);
    setControl(first, 'decision', 'status', 'approved');
    const exported = exportFrom(first);
    const second = sessionOn(RETITLED, draftIn(first));
    loadSidecarIntoDraft(second, 'own.md', exported, true);
    expect(causesIn(second)).toEqual([['decision', 'changed']]);
  });
});

describe('a loaded sidecar', () => {
  const ONCE = { answers: [{ id: 'C-001', value: 'Once' }] };

  test('is held when it has no hash', () => {
    const sidecar = sidecarFor(PLAN, ONCE);
    delete sidecar.frontmatter['source-data-sha256'];
    const session = sessionOn(PLAN);
    loadSidecarIntoDraft(session, 'old.md', sidecar, true);
    expect(causesIn(session)).toEqual([['C-001', 'loaded-old']]);
    expect(derivedIn(session).body.answers).toEqual([]);
  });

  test('holds nothing that the draft already says, whatever its version', () => {
    const session = sessionOn(RETITLED);
    setControl(session, 'C-001', 'value', 'Once');
    loadSidecarIntoDraft(session, 'old.md', sidecarFor(PLAN, ONCE), true);
    expect(causesIn(session)).toEqual([]);
  });

  test('never turns a decision of another kind into this report’s', () => {
    const session = sessionOn(caseModel('analysis'));
    const sidecar = { ...sidecarFor(session.model, {}), planDecision: { status: 'approved', reason: '' } };
    loadSidecarIntoDraft(session, 'edited.md', sidecar, true);
    expect(causesIn(session)).toEqual([['PLAN DECISION', 'gone']]);
    expect(derivedIn(session).body.analysisReview).toBeUndefined();
  });

  test('does not bring back text that was cleared after the export, when it is found unasked', () => {
    const session = sessionOn(PLAN);
    setControl(session, 'C-001', 'value', 'Once');
    const exported = exportFrom(session);
    setControl(session, 'C-001', 'value', '');
    loadSidecarIntoDraft(session, 'own.md', exported, false);
    expect(derivedIn(session)).toMatchObject({ held: [], body: { answers: [] } });
  });

  test('fills a question that was cleared after the export, when the person loads it', () => {
    const session = sessionOn(PLAN);
    setControl(session, 'C-001', 'value', 'Once');
    const exported = exportFrom(session);
    setControl(session, 'C-001', 'value', '');
    loadSidecarIntoDraft(session, 'own.md', exported, true);
    expect(derivedIn(session)).toMatchObject({ held: [], body: { answers: [{ value: 'Once' }] } });
  });

  test('doubles no note when a discard is undone after it', () => {
    const session = sessionOn(PLAN);
    editInput(session, planKind, 'decision', { status: 'rejected', reason: 'Thin.' });
    editInput(session, noteKind, 'note-1', { passage: { rowId: 'C-001', quote: 'single' }, note: 'Was it?' });
    const exported = exportFrom(session);
    discard(session, Object.keys(draftIn(session)));
    loadSidecarIntoDraft(session, 'own.md', exported, true);
    undoDiscard(session);
    expect(derivedIn(session).body.planDecision.reason).toBe(exported.planDecision.reason);
  });
});
