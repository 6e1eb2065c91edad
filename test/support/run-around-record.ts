import { isWriterField } from '../../src/node/pipeline/narrative/fields.js';
import { writeNarrative } from '../../src/node/pipeline/narrative/write.js';
import { padSeq } from '../../src/core/report/file-names.js';
import { MANIFEST, RunFolder } from './run-folder.js';
import { tempDir } from './temp-dir.js';

function narrativeOf(record) {
  const copy = JSON.parse(
    JSON.stringify(record, (key, value) => (key === 'activityRefs' ? undefined : value)),
  );
  for (const key of ['taskKey', 'taskType', 'seq']) copy.header[key] = undefined;
  if (copy.meta) copy.meta.reportLanguage = undefined;
  for (const key of ['planBodyVerification', 'designPreparation', 'designSurfaceCoverage'])
    if (copy.implementationPlanning) copy.implementationPlanning[key] = undefined;
  return writeNarrative(Object.fromEntries(Object.entries(copy).filter(([field]) => isWriterField(field))));
}

function workersOf({ executionStatus = [], executionRoles = [], tokenUsage }) {
  return executionStatus.map((row) => {
    const isSame = ({ worker }) => worker === row.worker;
    const { worker, ...usage } = tokenUsage?.workers?.find(isSame) ?? {};
    return { ...row, ...executionRoles.find(isSame), usage };
  });
}

/**
 * Takes a record apart into the inputs that assemble to it, with `run-manifest.json` at the folder's root.
 * A top-level field that no owner may write is left out.
 */
export function writeRunAround(record, root = tempDir()) {
  const { taskKey, taskType, seq = 1 } = record.header;
  const { clarificationItems = [], agentActivity = [], crossVerification = {} } = record;
  const plan = record.implementationPlanning ?? {};
  const workers = workersOf(record);
  const recordName = `runs/${taskType}/reports/final-report-${taskType}-${padSeq(seq)}.data.json`;
  const inputs = {
    reportNarrativePath: ['narrative.md', narrativeOf(record)],
    approvalDecisionsPath: [
      'decisions.json',
      {
        activeClarifications: clarificationItems.filter((row) => !row.carriedFrom),
        carriedDecisions: clarificationItems.filter((row) => row.carriedFrom),
      },
    ],
    leadEventsPath: ['events.jsonl', agentActivity.map((row) => `${JSON.stringify(row)}\n`).join('')],
    teamStatePath: ['team.json', { workers }],
    convergenceStatePath: [
      'convergence.json',
      { crossVerification, planBodyVerification: plan.planBodyVerification ?? { gateResult: 'passed' } },
    ],
    designPreparationPath: [
      'design.json',
      { designPreparation: plan.designPreparation ?? {}, designSurfaceCoverage: plan.designSurfaceCoverage },
    ],
  };

  const folder = new RunFolder(root);
  for (const [name, content] of Object.values(inputs)) folder.write(name, content);
  for (const { resultPath } of workers) if (resultPath) folder.write(resultPath, '# Findings\n');
  folder.write(MANIFEST, {
    reportContractVersion: '3.0',
    taskKey,
    taskType,
    seq,
    reportLanguage: record.meta?.reportLanguage ?? 'en',
    ...Object.fromEntries(Object.entries(inputs).map(([key, [name]]) => [key, name])),
    expectedReportRecordPath: recordName,
  });
  return { folder, root, manifestPath: folder.path(MANIFEST), recordPath: folder.path(recordName) };
}
