import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { refuse, type Result } from '../../../core/json/issue.js';
import { childOf } from '../../../core/json/json-value.js';
import { REPORT_WRITER } from '../../../core/report/owners.js';
import { readJsonFile } from '../../files/read.js';
import { writeRunFile } from '../../files/write.js';
import { detectDesign } from '../../pipeline/design-surfaces.js';
import { jsonText } from '../../pipeline/input-files.js';
import { DETECTOR, loadRun, requiredFileOf, type PathKey, type RunFile } from '../../pipeline/manifest.js';
import { readPlanNarrative } from '../../pipeline/verification/plan.js';
import { addRunFlags, exampleHelp } from '../flags.js';
import { print, printIssues, valueOrPrintIssues } from '../output.js';

interface Flags {
  narrative?: string;
  output?: string;
  runManifest?: string;
  projectRoot?: string;
}

function fileFor(
  path: string | undefined,
  owner: string,
  key: PathKey,
  { runManifest = '', projectRoot }: Flags,
): Result<RunFile> {
  if (path !== undefined) return { ok: true, value: { owner, artifactPath: path, path: resolve(path) } };
  const run = loadRun(runManifest, projectRoot);
  return run.ok ? requiredFileOf(run.value, key) : run;
}

function holdsSomethingElse(file: RunFile): boolean {
  const earlier = existsSync(file.path) && readJsonFile(file.path, file);
  return earlier && !(earlier.ok && childOf(earlier.value, 'designPreparation'));
}

function snapshot(flags: Flags): void {
  const source = valueOrPrintIssues(fileFor(flags.narrative, REPORT_WRITER, 'reportNarrativePath', flags));
  const output =
    source && valueOrPrintIssues(fileFor(flags.output, DETECTOR, 'designPreparationPath', flags));
  const narrative = output && valueOrPrintIssues(readPlanNarrative(source));
  if (!narrative) return;
  if (holdsSomethingElse(output))
    return printIssues(
      refuse(output, '', 'exists and is not a design snapshot, so it is not replaced').issues,
    );
  const design = detectDesign(narrative.values);
  if (
    !valueOrPrintIssues(
      writeRunFile(output, jsonText({ narrativeSha256: narrative.narrativeSha256, ...design })),
    )
  )
    return;
  const surfaces = design.designSurfaceCoverage.map(({ surface }) => surface).join(', ');
  print([design.designPreparation.status, surfaces].filter(Boolean).join(': '));
}

export function define(command: Command): void {
  const isGiven = (): boolean => ['narrative', 'output'].every((name) => command.getOptionValue(name));
  addRunFlags(command, { name: '--narrative and --output', isGiven })
    .option('--narrative <file>', "the plan's narrative (default: the manifest's reportNarrativePath)")
    .option('--output <file>', "where to write the snapshot (default: the manifest's designPreparationPath)")
    .addHelpText(
      'after',
      exampleHelp('design-snapshot --narrative narrative.md --output design-preparation.json'),
    )
    .action(snapshot);
}
