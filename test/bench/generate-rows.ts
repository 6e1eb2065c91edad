import { proseWriter } from './generate-prose.js';
import { times, type Random } from './random.js';
import type { Language } from './vocabulary.js';

const WORKERS = ['architect', 'investigator', 'skeptic'];
const LEVELS = ['low', 'medium', 'high'];

/** Makes the rows of one plan. A row cites only rows that were made before it, so every id resolves. */
export function rowMaker(random: Random, language: Language, stageCount: number) {
  const { int, pick } = random;
  const ids: string[] = [];
  const counts = new Map<string, number>();
  const prose = proseWriter(random, language, () => pick(ids));
  const { title, line, paragraph } = prose;

  function numbered(prefix: string): string {
    counts.set(prefix, (counts.get(prefix) ?? 0) + 1);
    return `${prefix}-${String(counts.get(prefix)).padStart(3, '0')}`;
  }
  function newId(prefix: string): string {
    ids.push(numbered(prefix));
    return ids.at(-1);
  }
  const someOf = <T>(make: () => T): T[] => [...new Set(times(int(1, 3), make))];
  const cite = (): string[] => someOf(() => pick(ids));
  const stages = (): number[] => someOf(() => int(1, stageCount)).sort((one, other) => one - other);
  const claim = (prefix: string, stances: string[]) => ({
    id: newId(prefix),
    statement: line(),
    positions: WORKERS.map((worker) => ({ worker, stance: pick(stances), position: line() })),
    supportingEvidence: cite(),
  });

  const option = (disposition: string, index: number) => ({
    role: index === 0 ? 'recommended' : 'alternative',
    answer: title(),
    rationale: paragraph(),
    disposition,
    reach: pick(['in-repo', 'cross-repo']),
    addedWork: line(),
    directionChange: 'none',
  });
  const blocker = (classification: string, dispositions: string[]) => ({
    kind: 'decision',
    blocks: 'approval',
    approvalContext: { classification },
    options: dispositions.map(option),
  });
  // In a fixed order, so that a benchmark finds options in C-001 and a bare text box in C-002.
  const questionForms = [
    () => blocker('user-decision', ['select', 'select', 'accept-risk']),
    () => ({ kind: 'data-point', expectedForm: line() }),
    () => ({ kind: 'decision', expectedForm: prose.choices() }),
    () => ({ kind: 'decision', options: ['select', 'select'].map(option) }),
    () => ({ kind: 'material', expectedForm: line() }),
    () => blocker('correctness-critical', ['request-revision', 'reject']),
  ];

  return {
    prose,
    question: (index: number) => ({
      id: newId('C'),
      status: 'open',
      statement: prose.question(),
      ...questionForms[index % questionForms.length](),
      evidenceRefs: cite(),
    }),
    point: (prefix: string) => ({ id: newId(prefix), text: paragraph(), evidenceRefs: cite() }),
    evidence: () => ({
      id: newId('E'),
      evidence: paragraph(),
      source: prose.pathLine(),
      sourceItems: [`${pick(WORKERS)}:${numbered('F')}`],
    }),
    step: () => ({
      id: newId('P-Step'),
      action: paragraph(),
      files: someOf(prose.path),
      verification: line(),
      evidenceRefs: cite(),
    }),
    coverage: () => ({
      id: newId('R'),
      requirement: line(),
      status: pick(['covered', 'covered', 'covered', 'partial', 'deferred']),
      stages: stages(),
      note: line(),
      decisionRefs: cite(),
    }),
    check: () => ({
      id: newId('VC'),
      check: title(),
      command: `npm test -- ${prose.path()}`,
      expected: line(),
      stages: stages(),
    }),
    risk: () => ({
      id: newId('RK'),
      risk: line(),
      likelihood: pick(LEVELS),
      impact: pick(LEVELS),
      mitigation: paragraph(),
    }),
    consensus: () => claim('CV', ['agree']),
    difference: () => ({ ...claim('D', ['agree', 'disagree', 'partial']), resolution: line() }),
    activity: () => ({ id: newId('A'), actor: pick(WORKERS), kind: 'check-run', summary: line() }),
    measurement: () => ({ id: newId('M'), name: title(), before: int(50, 900), after: int(50, 900) }),
    /** Each stage waits for up to three of the six before it, which leaves several side by side. */
    dependencies: (stage: number) => (stage < 3 ? [] : someOf(() => int(Math.max(1, stage - 6), stage - 1))),
    usage: () =>
      WORKERS.map((worker) => {
        const [inputTokens, outputTokens] = [int(100_000, 900_000), int(5000, 40_000)];
        const totalTokens = inputTokens + outputTokens;
        return { worker, inputTokens, outputTokens, totalTokens, costUsd: int(50, 600) / 100 };
      }),
  };
}
