import { statSync } from 'node:fs';
import { readBytes } from '../../files/read.js';
import { sha256Of } from '../../files/sha256.js';
import type { Correction } from '../../../core/generated/report-writer-corrections-v1.0.js';
import { validate } from '../../../core/generated/report-writer-corrections-v1.0.validate.js';
import { validate as validateResults } from '../../../core/generated/rewrite-results.validate.js';
import { childPath } from '../../../core/json/field-path.js';
import { fault, refuse, type Issue, type Origin, type Result } from '../../../core/json/issue.js';
import type { JsonObject } from '../../../core/json/json-value.js';
import { REPORT_WRITER } from '../../../core/report/owners.js';
import { decodeText } from '../../../core/json/read-text.js';
import { LEAD } from '../decisions/ledger.js';
import { readChecked } from '../input-files.js';
import { namedFile, narrativeFileOf, runFile, type Run, type RunFile } from '../manifest.js';
import { parseNarrative, type Narrative } from '../narrative/parse.js';
import { resolveInside } from '../project-path.js';

/** A corrections ledger, with the narrative that it corrects. */
export interface OpenLedger {
  run: Run;
  file: RunFile;
  entries: Correction[];
  live: RunFile;
  base: { file: RunFile; narrative: Narrative; sha256: string };
  /** The hash that the ledger binds itself to, if any. */
  boundTo?: string;
}

/** A link of either kind to the live narrative is the live narrative. */
function isSameFile(a: string, b: string): boolean {
  const [one, other] = [a, b].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return a === b || (!!one && one.ino === other?.ino && one.dev === other.dev);
}

export function openLedger(run: Run, path: string): Result<OpenLedger> {
  const live = narrativeFileOf(run);
  if (!live.ok) return live;
  const file = namedFile(run, path, LEAD);
  const ledger = readChecked(file.path, validate, file);
  if (!ledger.ok) return ledger;

  const { baseNarrativePath, baseNarrativeSha256: boundTo, corrections: entries } = ledger.value;
  const basePath = resolveInside(run.root, baseNarrativePath, file, 'baseNarrativePath');
  if (!basePath.ok) return basePath;
  if (isSameFile(basePath.value, live.value.path)) {
    const reason =
      'is the live narrative, which applying overwrites; name a copy, such as "corrections init" makes';
    return refuse(file, 'baseNarrativePath', reason);
  }
  const baseFile = runFile(run, basePath.value, REPORT_WRITER);
  const bytes = readBytes(baseFile.path, baseFile);
  if (!bytes.ok) return bytes;
  const text = decodeText(bytes.value, baseFile);
  const narrative = text.ok ? parseNarrative(text.value, baseFile) : text;
  if (!narrative.ok) {
    const advice = fault(
      file,
      'baseNarrativePath',
      'does not parse, so it is written again ("writer run"), not corrected',
    );
    return { ok: false, issues: [advice, ...narrative.issues] };
  }
  const base = { file: baseFile, narrative: narrative.value, sha256: sha256Of(bytes.value) };
  return { ok: true, value: { run, file, entries, live: live.value, base, boundTo } };
}

export function staleHash(given: string | undefined, { base }: OpenLedger, origin: Origin): Issue[] {
  if (given === undefined || given === base.sha256) return [];
  return [
    fault(
      origin,
      'baseNarrativeSha256',
      `is stale: ${base.file.artifactPath} now has the hash ${base.sha256}`,
    ),
  ];
}

/** The writer's values, if they are for exactly the ledger's rewrites. */
export function readRewriteResults(ledger: OpenLedger, file: RunFile): Result<JsonObject> {
  const results = readChecked(file.path, validateResults, file);
  if (!results.ok) return results;
  const given = results.value.replacements;
  const wanted = new Set(ledger.entries.filter(({ op }) => op === 'rewrite').map(({ id }) => id));
  const at = (id: string, reason: string): Issue => fault(file, childPath('replacements', id), reason);
  const issues = [
    ...staleHash(results.value.baseNarrativeSha256, ledger, file),
    ...[...wanted].filter((id) => !Object.hasOwn(given, id)).map((id) => at(id, 'is required, but missing')),
    ...Object.keys(given)
      .filter((id) => !wanted.has(id))
      .map((id) => at(id, 'is not a rewrite of this ledger')),
  ];
  return issues.length > 0 ? { ok: false, issues } : { ok: true, value: given };
}
