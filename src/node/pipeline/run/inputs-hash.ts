import { readBytes } from '../../files/read.js';
import { sha256Of } from '../../files/sha256.js';
import { fileOf, type PathKey, type Run, type RunFile } from '../manifest.js';

const INPUTS: readonly PathKey[] = [
  'reportNarrativePath',
  'approvalDecisionsPath',
  'leadEventsPath',
  'teamStatePath',
  'convergenceStatePath',
  'designPreparationPath',
  'selectedDirectionPath',
  'carryInPath',
];

export function hashOf(file: RunFile | undefined): string | undefined {
  const bytes = file && readBytes(file.path, file);
  return bytes?.ok ? sha256Of(bytes.value) : undefined;
}

/** Changes when an input of assembly does. It lets `run status` tell a stale record without assembling one. */
export function inputsHashOf(run: Run): string {
  return sha256Of(
    JSON.stringify([run.manifest.reportLanguage, ...INPUTS.map((key) => hashOf(fileOf(run, key)))]),
  );
}
