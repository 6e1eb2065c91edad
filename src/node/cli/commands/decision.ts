import { InvalidArgumentError, Option, type Command } from 'commander';
import type { GivenAnswer } from '../../../core/generated/answers.js';
import { quoteValue, type Origin, type Result } from '../../../core/json/issue.js';
import { isObject } from '../../../core/json/json-value.js';
import { withSpellingsOf } from '../../../core/json/written-numbers.js';
import { dispositionOf, letsWorkProceed } from '../../../core/report/dispositions.js';
import { DISPOSITIONS } from '../../../core/sidecar/sidecar.js';
import { readJsonFile } from '../../files/read.js';
import { addQuestion } from '../../pipeline/decisions/add.js';
import { carryAnswers } from '../../pipeline/decisions/carry.js';
import { initLedger } from '../../pipeline/decisions/init.js';
import { LEAD } from '../../pipeline/decisions/ledger.js';
import { resolveQuestion } from '../../pipeline/decisions/resolve.js';
import { locateLedger, type LedgerOptions } from '../../pipeline/decisions/update.js';
import { addLedgerOrRunFlags, exampleHelp, repeatable } from '../flags.js';
import { print, printMessage, printIssues, valueOrPrintIssues } from '../output.js';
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

async function init(flags: LedgerOptions & { carryIn?: string }): Promise<void> {
  const place = valueOrPrintIssues(locateLedger(flags));
  const seed = place && valueOrPrintIssues(await initLedger(place, flags.carryIn));
  if (!seed) return;
  printIssues(seed.warnings);
  if (seed.carried.length > 0) printMessage(`carried ${seed.carried.map(({ id }) => id).join(', ')}`);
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
  const given = read ? (read.value as object) : {};
  return { ok: true, value: withSpellingsOf(given, { kind: 'decision', ...given, ...flagged }) };
}

async function add(flags: AddFlags): Promise<void> {
  const place = valueOrPrintIssues(locateLedger(flags));
  if (!place) return;
  const origin = {
    owner: LEAD,
    artifactPath: flags.question === '-' ? 'standard input' : (flags.question ?? ''),
  };
  const question = await questionOf(flags, origin);
  const id = valueOrPrintIssues(question.ok ? await addQuestion(place, question.value, origin) : question);
  if (id) print(id);
}

async function resolve(flags: ResolveFlags): Promise<void> {
  const {
    clarificationId: id,
    answer: value,
    option,
    disposition,
    rationale,
    checkRef: checkRefs = [],
    obsolete,
  } = flags;
  const place = valueOrPrintIssues(locateLedger(flags));
  const resolution = { id, value, option, disposition, rationale, checkRefs, obsolete };
  const row = place && valueOrPrintIssues(await resolveQuestion(place, resolution));
  if (!row) return;
  if (!obsolete && !letsWorkProceed(dispositionOf(row)))
    printMessage(
      `The person's answer is ${row.disposition}: ${quoteValue(row.userInput)}. Run finalize to put it in the report.`,
    );
  print(id);
}

async function carry(
  flags: LedgerOptions & { clarificationId: string[]; fromResponses?: string | true },
): Promise<void> {
  const place = valueOrPrintIssues(locateLedger(flags));
  const from = flags.fromResponses === true ? undefined : flags.fromResponses;
  const rows = place && valueOrPrintIssues(await carryAnswers(place, flags.clarificationId, from));
  for (const { id } of rows ?? []) print(id);
}

const EXAMPLES = {
  init: 'decision init --run-manifest run-manifest.json',
  add: 'decision add --ledger decisions.json --kind data-point --statement "How many orders a day?" --blocks approval',
  resolve: 'decision resolve --ledger decisions.json --clarification-id C-001 --option 2 --check-ref A-004',
  carry:
    'decision carry --ledger decisions.json --from-responses --clarification-id C-001 --clarification-id C-004',
};

function addPosition(text: string, earlier?: number | number[]): number | number[] {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Options count from 1.');
  return earlier === undefined ? Number(text) : [earlier, Number(text)].flat();
}

function ledgerCommand(decision: Command, name: keyof typeof EXAMPLES, description: string): Command {
  const command = decision
    .command(name)
    .description(description)
    .option('--ledger <file>', "the decision ledger (default: the manifest's approvalDecisionsPath)");
  return addLedgerOrRunFlags(command)
    .addHelpText('after', exampleHelp(EXAMPLES[name]))
    .action(async (flags) => {
      if (name === 'add' && !flags.statement && !flags.question)
        command.error('error: give --statement or --question');
      await { init, add, resolve, carry }[name](flags);
    });
}

export function define(command: Command): void {
  const decision = command.addHelpText('after', exampleHelp(...Object.values(EXAMPLES)));

  ledgerCommand(
    decision,
    'init',
    'create the ledger, carrying what the earlier record and its sidecars answered',
  ).option(
    '--carry-in <data.json>',
    "the earlier record (default: the manifest's carryInPath, or selectedDirectionPath)",
  );

  ledgerCommand(decision, 'add', 'add an open question, and print its id')
    .option('--question <file>', 'the question as JSON, with its options; - reads standard input')
    .option('--statement <text>', 'what is asked')
    .option('--kind <kind>', 'such as decision (the default), data-point or material')
    .option('--expected-form <text>', 'what an answer looks like')
    .option('--blocks <what>', 'approval, if the plan cannot be approved without an answer')
    .option('--classification <word>', 'such as correctness-critical or noncritical-dissent')
    .option('--evidence-ref <ref>', "a row's id or a path:line; repeat it for more", repeatable);

  ledgerCommand(decision, 'resolve', "record the person's answer to one of this run's questions")
    .requiredOption('--clarification-id <id>', 'the question')
    .option(
      '--answer <text>',
      "the person's own words (default: the answer that they exported, or else the ledger's)",
    )
    .option(
      '--option <number>',
      'the option that the person picked, from 1; repeat it where several can be',
      addPosition,
    )
    .addOption(
      new Option('--disposition <word>', 'how own words are meant (default: answer)').choices(DISPOSITIONS),
    )
    .option('--rationale <text>', 'the reason that the person gave')
    .option(
      '--check-ref <id>',
      'an activity that checked the answer, which makes it resolved; repeat it for more',
      repeatable,
    )
    .addOption(
      new Option('--obsolete', 'the question no longer applies').conflicts([
        'answer',
        'option',
        'disposition',
        'rationale',
        'checkRef',
      ]),
    );

  ledgerCommand(decision, 'carry', "carry answers from the task's sidecars, and print their ids")
    .requiredOption('--clarification-id <id>', 'a question to carry; repeat it for more', repeatable)
    .option('--from-responses [path]', "a folder or one sidecar (default: all of the task's)");
}
