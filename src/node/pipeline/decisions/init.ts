import { resolve } from 'node:path';
import { readReport } from '../../files/read-report.js';
import { responsesFolderFor } from '../../files/sidecar-file.js';
import { dispositionOf } from '../../../core/report/dispositions.js';
import { quoteValue, refuse, warning, type Issue, type Result } from '../../../core/json/issue.js';
import type { Report } from '../../../core/report/load.js';
import { fingerprintOf } from '../../../core/report/fingerprint.js';
import { questionsOf } from '../../../core/report/record.js';
import { fitOf } from '../../../core/response/frontmatter.js';
import { userOrigin } from '../../../core/response/read-sidecar.js';
import { countsAsAnswered } from '../../../core/sidecar/sidecar.js';
import { readDirection } from '../assembly/selected-direction.js';
import { updateLocked } from '../ledger-lock.js';
import { fileOf } from '../manifest.js';
import { realPathOf } from '../project-path.js';
import { carriedRowOf } from './carried-row.js';
import { readGivenAnswers } from './given-answers.js';
import type { CarriedDecision } from './ledger.js';
import { sidecarsUnder } from './task-files.js';
import { ledgerText, type LedgerPlace } from './update.js';

export interface Seed {
  carried: CarriedDecision[];
  warnings: Issue[];
}

/** As for assembly: `carryInPath`, or else the record that a plan's direction was selected in. */
function carryInOf({ run }: LedgerPlace): Result<string | undefined> {
  const named = run && fileOf(run, 'carryInPath');
  const selected = run && fileOf(run, 'selectedDirectionPath');
  if (named || !selected) return { ok: true, value: named?.path };
  const direction = readDirection(selected);
  return direction.ok ? { ok: true, value: direction.value.isRecord ? selected.path : undefined } : direction;
}

function seedFrom(report: Report, root: string): Result<Seed> {
  const given = readGivenAnswers(
    sidecarsUnder(responsesFolderFor(report.path)),
    [report],
    ({ frontmatter, answers }) => answers.length > 0 && fitOf(frontmatter, report).kind !== 'other-run',
  );
  if (!given.ok) return given;
  const latest = new Map(given.value.map((entry) => [entry.answer.id, entry]));
  const warnings: Issue[] = [];
  const carried = questionsOf(report.record).flatMap((question) => {
    const { id, status } = question;
    const entry = latest.get(id);
    if (status === 'obsolete') return [];
    if (!entry || status === 'resolved')
      return status !== 'open' && dispositionOf(question) !== 'reframe'
        ? carriedRowOf(question, report, root)
        : [];

    const isSame = fingerprintOf(entry.question) === fingerprintOf(question);
    if (isSame && countsAsAnswered(entry.answer)) return carriedRowOf(question, report, root, entry.answer);
    const cause = isSame ? 'is reframed' : 'has changed since it was answered';
    warnings.push(warning(userOrigin(entry.sidecarPath), id, `${cause}, so it is not carried; ask it again`));
    return [];
  });
  return { ok: true, value: { carried, warnings } };
}

function readSeed(place: LedgerPlace, carryIn: string | undefined): Result<Seed> {
  const path = carryIn ? { ok: true as const, value: realPathOf(resolve(carryIn)) } : carryInOf(place);
  if (!path.ok) return path;
  if (path.value === undefined) return { ok: true, value: { carried: [], warnings: [] } };
  const report = readReport(path.value);
  if (!report.ok) return report;
  const taskKey = place.run?.manifest.taskKey ?? report.value.taskKey;
  if (taskKey === report.value.taskKey) return seedFrom(report.value, place.root);
  return refuse(
    place.file,
    '',
    `${path.value} is a record of ${quoteValue(report.value.taskKey)}, not of ${quoteValue(taskKey)}`,
  );
}

/** Creates a ledger that carries what the carry-in record and its sidecars answered. */
export async function initLedger(place: LedgerPlace, carryIn?: string): Promise<Result<Seed>> {
  const { file } = place;
  const seed = readSeed(place, carryIn);
  if (!seed.ok) return seed;
  const text = ledgerText({ activeClarifications: [], carriedDecisions: seed.value.carried }, file);
  if (!text.ok) return text;
  return updateLocked(file.path, file, (current = text.value) =>
    current === text.value
      ? { ok: true, value: { text: current, result: seed.value } }
      : refuse(file, '', 'already exists, and a ledger is never replaced; use "decision carry" to add to it'),
  );
}
