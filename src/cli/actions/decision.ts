import { readJsonFile } from '../../files/read.js';
import type { GivenAnswer } from '../../generated/answers.js';
import { addQuestion } from '../../pipeline/decisions/add.js';
import { carryAnswers } from '../../pipeline/decisions/carry.js';
import { initLedger } from '../../pipeline/decisions/init.js';
import { LEAD } from '../../pipeline/decisions/ledger.js';
import { resolveQuestion } from '../../pipeline/decisions/resolve.js';
import { locateLedger, type LedgerOptions } from '../../pipeline/decisions/update.js';
import type { Origin, Result } from '../../report/issue.js';
import { isObject } from '../../report/json-value.js';
import { print, tell, tellIssues, valueOrTell } from '../output.js';
import { readStandardInput } from '../standard-input.js';

interface AddFlags extends LedgerOptions {
  question?: string;
  statement?: string;
  kind?: string;
  expectedForm?: string;
  blocks?: string;
  classification?: string;
  evidenceRef?: string[];
}

interface ResolveFlags extends LedgerOptions, Pick<GivenAnswer, 'option' | 'disposition' | 'rationale'> {
  clarificationId: string;
  answer?: string;
  checkRef?: string[];
  obsolete?: boolean;
}

export async function init(flags: LedgerOptions & { carryIn?: string }): Promise<void> {
  const place = valueOrTell(locateLedger(flags));
  const seed = place && valueOrTell(await initLedger(place, flags.carryIn));
  if (!seed) return;
  tellIssues(seed.warnings);
  if (seed.carried.length > 0) tell(`carried ${seed.carried.map(({ id }) => id).join(', ')}`);
  print(place.file.artifactPath);
}

/** The question in the file, if one is named, with the flags laid over it. */
async function questionOf(flags: AddFlags, origin: Origin): Promise<Result<unknown>> {
  const {
    question: path,
    kind,
    statement,
    expectedForm,
    blocks,
    classification,
    evidenceRef: evidenceRefs,
  } = flags;
  const read = path === '-' ? await readStandardInput(origin) : path && readJsonFile(path, origin);
  if (read && !(read.ok && isObject(read.value))) return read;
  const approvalContext = classification && { classification };
  const fields = Object.entries({ kind, statement, expectedForm, blocks, approvalContext, evidenceRefs });
  const flagged = Object.fromEntries(fields.filter(([, value]) => value));
  return { ok: true, value: { kind: 'decision', ...(read ? (read.value as object) : {}), ...flagged } };
}

export async function add(flags: AddFlags): Promise<void> {
  const place = valueOrTell(locateLedger(flags));
  if (!place) return;
  const origin = {
    owner: LEAD,
    artifactPath: flags.question === '-' ? 'standard input' : (flags.question ?? ''),
  };
  const question = await questionOf(flags, origin);
  const id = valueOrTell(question.ok ? await addQuestion(place, question.value, origin) : question);
  if (id) print(id);
}

export async function resolve(flags: ResolveFlags): Promise<void> {
  const {
    clarificationId: id,
    answer: value,
    option,
    disposition,
    rationale,
    checkRef: checkRefs = [],
    obsolete,
  } = flags;
  const place = valueOrTell(locateLedger(flags));
  const resolution = { id, value, option, disposition, rationale, checkRefs, obsolete };
  if (place && valueOrTell(await resolveQuestion(place, resolution))) print(id);
}

export async function carry(
  flags: LedgerOptions & { clarificationId: string[]; fromResponses?: string | true },
): Promise<void> {
  const place = valueOrTell(locateLedger(flags));
  const from = flags.fromResponses === true ? undefined : flags.fromResponses;
  const rows = place && valueOrTell(await carryAnswers(place, flags.clarificationId, from));
  for (const { id } of rows ?? []) print(id);
}
