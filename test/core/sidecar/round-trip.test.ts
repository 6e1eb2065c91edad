import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSidecar } from '../../../src/core/sidecar/parse.js';
import { serializeSidecar } from '../../../src/core/sidecar/serialize.js';
import { DISPOSITIONS, PLAN_STATUSES, REVIEW_STATUSES } from '../../../src/core/sidecar/sidecar.js';
import { asInline, asQuoted } from '../../../src/core/sidecar/text.js';

const BREAKS = ['\n', '\r', '\r\n', '\v', '\f', '\x1c', '\x1d', '\x1e', '\x85', '\u2028', '\u2029'];
const SYNTAX = [
  '## PLAN DECISION',
  '## C-002',
  '- Status: approved',
  '- Value:',
  '---',
  '> ',
  '  >',
  '# ',
  ' ',
  '\t',
  '\uFEFF',
];

const typed = fc
  .array(
    fc.oneof(
      fc.constantFrom(...BREAKS),
      fc.constantFrom(...SYNTAX),
      fc.string({ unit: 'binary', maxLength: 6 }),
    ),
  )
  .map((pieces) => pieces.join(''));
const filled = typed.filter((text) => asQuoted(text) !== '');

const frontmatter = {
  'task-key': 'shop:billing:T-7',
  'task-type': 'error-analysis',
  seq: '003',
  'source-report': 'a.md',
  'created-by': 'user',
  'created-at': '2026-05-17T10:00:00Z',
};

const answer = fc.record({
  kind: filled,
  disposition: fc.constantFrom(...DISPOSITIONS),
  value: filled,
  rationale: typed,
});
const decision = fc.oneof(
  fc.constant({}),
  fc.record({
    planDecision: fc.record({
      status: fc.constantFrom(...PLAN_STATUSES),
      implementationOption: fc.constant(''),
      reason: filled,
    }),
  }),
  fc.record({
    planDecision: fc.record({ status: fc.constant('approved'), implementationOption: typed, reason: typed }),
  }),
  fc.record({
    analysisReview: fc.record({
      status: fc.constantFrom(...REVIEW_STATUSES),
      affectedIds: fc.shuffledSubarray(['EA-001', 'E-002', 'P-Dir-1'], { minLength: 1 }),
      reason: filled,
      additionalEvidence: typed,
      requestedScopeChange: typed,
    }),
  }),
  fc.record({
    directionSelection: fc.record({
      status: fc.constant('selected'),
      optionId: fc.constant('IO-002'),
      optionName: filled,
      confirmed: fc.constant(true),
      selectionNote: typed,
      constraints: typed,
    }),
  }),
);
const sidecars = fc.tuple(fc.array(answer, { maxLength: 3 }), decision).map(([answers, decided]) => ({
  frontmatter,
  answers: answers.map((each, index) => ({ id: `C-00${index + 1}`, ...each })),
  ...decided,
}));

const INLINE = ['kind', 'rationale', 'implementationOption', 'optionName'];
const normalised = (sidecar) =>
  JSON.parse(JSON.stringify(sidecar), (key, value) =>
    typeof value === 'string' ? (INLINE.includes(key) ? asInline : asQuoted)(value) : value,
  );

test('parsing gives back the normalised sidecar, and serializing that gives the same bytes', () => {
  fc.assert(
    fc.property(sidecars, (sidecar) => {
      const text = serializeSidecar(sidecar);
      const parsed = parseSidecar(text);
      expect(parsed).toEqual({ ok: true, sidecar: normalised(sidecar) });
      expect(serializeSidecar(parsed.sidecar)).toBe(text);
    }),
    { numRuns: 400 },
  );
});

test('no typed text adds a block or a field, for a reader that splits on any line break', () => {
  const structureOf = (sidecar) =>
    serializeSidecar(sidecar)
      .split(new RegExp(BREAKS.join('|')))
      .filter((line) => !line.startsWith('  >'))
      .map((line) => line.replace(/^(- [\w-]+:).*/s, '$1'));
  const isText = (key) => !['id', 'status', 'disposition', 'optionId'].includes(key) && !(key in frontmatter);
  const tamed = (sidecar) =>
    JSON.parse(JSON.stringify(sidecar), (key, value) =>
      typeof value === 'string' && isText(key) ? asQuoted(value) && 'x' : value,
    );
  fc.assert(
    fc.property(sidecars, (sidecar) => {
      expect(structureOf(sidecar)).toEqual(structureOf(tamed(sidecar)));
    }),
    { numRuns: 400 },
  );
});

test('a mutated sidecar gives a result that serializes and parses again, or faults on its own lines', () => {
  const mutation = fc.tuple(fc.nat(), fc.nat({ max: 12 }), typed);
  fc.assert(
    fc.property(sidecars, fc.array(mutation, { minLength: 1, maxLength: 3 }), (sidecar, mutations) => {
      const text = mutations.reduce((before, [at, cut, added]) => {
        const start = at % (before.length + 1);
        return before.slice(0, start) + added + before.slice(start + cut);
      }, serializeSidecar(sidecar));
      const parsed = parseSidecar(text);
      if (parsed.ok) return void expect(parseSidecar(serializeSidecar(parsed.sidecar))).toEqual(parsed);
      expect(parsed.faults.length).toBeGreaterThan(0);
      for (const { line } of parsed.faults) expect(line).toSatisfy((n) => n >= 1 && n <= text.length + 1);
    }),
    { numRuns: 600 },
  );
});

test("the manual's example is what the serializer writes, byte for byte", () => {
  const manual = readFileSync(new URL('../../../docs/sidecar-format.md', import.meta.url), 'utf8');
  const [, example] = /```markdown\n(.*?)```/s.exec(manual);
  const { sidecar } = parseSidecar(example);
  expect(sidecar).toMatchObject({
    answers: [{ id: 'C-009' }],
    planDecision: { status: 'revision-requested' },
  });
  expect(serializeSidecar(sidecar)).toBe(example);
});
