import type { ReportRecord } from '../../src/core/report/record.js';
import { translatableStrings, type TranslationFile } from '../../src/core/report/translation.js';
import { proseWriter } from './generate-prose.js';
import { rowMaker } from './generate-rows.js';
import { seededRandom, times } from './random.js';
import type { Language } from './vocabulary.js';

export interface ReportOptions {
  /** The size of `serializeReport`'s text in UTF-8. The report is larger if the other options need more. */
  bytes: number;
  /** All open. C-001 has options and blocks approval; C-002 has only a text box. */
  questions: number;
  language?: Language;
  seed?: number;
  /** By default 12 at 150 KB, 39 at 1.5 MB and 122 at 15 MB. */
  stages?: number;
  /** Adds `measurements`, a list of this many flat objects. */
  tableRows?: number;
  /** Adds `comparison`, one Markdown table of this many rows. */
  markdownTableRows?: number;
  /** Adds `appendix`, one Markdown document of this size. */
  markdownBytes?: number;
}

export const REPORT_SIZES = {
  '150 KB': { bytes: 150_000, questions: 12 },
  '1.5 MB': { bytes: 1_500_000, questions: 120 },
  '15 MB': { bytes: 15_000_000, questions: 1000 },
} satisfies Record<string, ReportOptions>;

/** The name that agrees with a generated report's header. */
export const REPORT_FILE_NAME = 'final-report-implementation-planning-001.data.json';

export function serializeReport(record: unknown): string {
  return `${JSON.stringify(record, null, 2)}\n`;
}

/** What a row adds to the file, in a list that is `depth` levels down. */
function bytesAt(depth: number, row: unknown): number {
  const text = serializeReport(row);
  return Buffer.byteLength(text) + (text.split('\n').length - 1) * 2 * depth + 1;
}

/** A made-up plan that passes every check. Equal options give equal reports. */
export function generateReport(options: ReportOptions): ReportRecord {
  const {
    bytes,
    questions,
    language = 'en',
    seed = 1,
    tableRows,
    markdownTableRows,
    markdownBytes,
  } = options;
  const stageCount = options.stages ?? Math.max(1, Math.round(Math.sqrt(bytes / 1000)));
  const random = seededRandom(seed);
  const make = rowMaker(random, language, stageCount);
  const { title, line, paragraph, table, document } = make.prose;

  const primary = times(Math.ceil(questions / 2) + 1, make.evidence);
  const stages = times(stageCount, (index) => ({
    stage: index + 1,
    title: title(),
    goal: line(),
    steps: [make.step()],
    exitCriteria: line(),
  }));
  const stageMap = stages.map(({ stage, title }) => ({
    stage,
    title,
    dependsOn: make.dependencies(stage),
    stepCount: 1,
  }));
  const plan = {
    planningContract: 'selected-direction',
    outcome: 'plan-ready',
    directionRealization: { coreMechanism: paragraph(), planningInvariants: times(3, line) },
    stageMap,
    stages,
    requirementCoverage: [make.coverage()],
    validationChecks: [make.check()],
    risks: [make.risk()],
    rollback: { strategy: paragraph() },
    planBodyVerification: { gating: true, gateResult: 'passed-with-dissent', rounds: 1 },
  };
  const record = {
    schemaVersion: '3.0',
    header: { taskKey: `bench/T-${seed}`, taskType: 'implementation-planning', seq: '001', title: title() },
    meta: { reportLanguage: language, sourceLanguage: language },
    verdictCard: {
      finalConclusion: line(),
      verdictToken: 'plan-ready',
      direction: title(),
      approvalRequired: true,
      nextStep: line(),
    },
    summary: times(4, () => make.point('S')),
    clarificationItems: times(questions, make.question),
    implementationPlanning: plan,
    evidence: { primary },
    crossVerification: { consensus: [make.consensus()], differences: [make.difference()] },
    ...(tableRows && { measurements: times(tableRows, make.measurement) }),
    ...(markdownTableRows && { comparison: table(markdownTableRows) }),
    ...(markdownBytes && { appendix: document(markdownBytes) }),
    recommendedNextSteps: times(3, () => make.point('N')),
    agentActivity: [make.activity()],
    tokenUsage: { workers: make.usage() },
  };

  function add<T>(list: T[], row: T, depth: number): number {
    list.push(row);
    return bytesAt(depth, row);
  }
  function addStep(): number {
    const entry = random.pick(stageMap);
    entry.stepCount++;
    return add(stages[entry.stage - 1].steps, make.step(), 5);
  }
  // The lists grow in about the proportions of the example plan.
  const growth = [
    ...times(8, () => addStep),
    ...times(4, () => () => add(primary, make.evidence(), 3)),
    ...times(2, () => () => add(plan.requirementCoverage, make.coverage(), 3)),
    ...times(2, () => () => add(record.agentActivity, make.activity(), 2)),
    () => add(plan.validationChecks, make.check(), 3),
    () => add(plan.risks, make.risk(), 3),
    () => add(record.crossVerification.consensus, make.consensus(), 3),
    () => add(record.crossVerification.differences, make.difference(), 3),
  ];
  for (let size = Buffer.byteLength(serializeReport(record)); size < bytes;) size += random.pick(growth)();
  return record as ReportRecord;
}

/** A complete Korean overlay of made-up text. It is shown once the record's `reportLanguage` is `ko`. */
export function generateTranslation(record: ReportRecord, seed = 1): TranslationFile {
  const { line, paragraph } = proseWriter(seededRandom(seed), 'ko', () => 'E-001');
  const entries = [...translatableStrings(record)].map(
    ([path, source]) => [path, { source, text: source.length > 120 ? paragraph() : line() }] as const,
  );
  return { lang: 'ko', strings: Object.fromEntries(entries) };
}
