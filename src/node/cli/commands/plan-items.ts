import { relative } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import type { Result } from '../../../core/json/issue.js';
import { readJsonFile } from '../../files/read.js';
import { VERIFIER } from '../../pipeline/dispatch/invocations.js';
import { checkName } from '../../pipeline/dispatch/reserve.js';
import { updateRoster } from '../../pipeline/dispatch/roster.js';
import type { Run } from '../../pipeline/manifest.js';
import { answeredIdsOf } from '../../pipeline/run/questions.js';
import { statusOf } from '../../pipeline/run/status.js';
import { askUser, resolveDissent, startSelfFix } from '../../pipeline/verification/disputes.js';
import { verificationOf } from '../../pipeline/verification/gate.js';
import { prepare, queueFor, retireVerifiers } from '../../pipeline/verification/prepare.js';
import { idsOf, nextActionOf, owedBy, statesOf, type PlanQueue } from '../../pipeline/verification/queue.js';
import { readConvergence } from '../../pipeline/verification/state.js';
import { checkVerdicts, recordVerdicts } from '../../pipeline/verification/verdicts.js';
import { usageOfResult } from '../../pipeline/usage.js';
import { sha256Of } from '../../files/sha256.js';
import { exampleHelp, repeatable, runCommand, type RunFlags } from '../flags.js';
import { print, printJson, printMessage, valueOrPrintIssues } from '../output.js';
import { onRun } from '../run-action.js';
import { readStandardInput } from '../standard-input.js';

interface Flags extends RunFlags {
  json?: boolean;
}

function printGate(result: Result<PlanQueue>): void {
  const queue = valueOrPrintIssues(result);
  if (queue) print(`Gate: ${verificationOf(queue).gateResult}`);
}

async function prepareQueue(run: Run, { worker, json }: Flags & { worker?: string[] }): Promise<void> {
  const prepared = valueOrPrintIssues(await prepare(run, worker));
  if (!prepared) return;
  const { queue, reserved } = prepared;
  const { round, gating } = queue;
  const items = statesOf(queue).flatMap(({ item, isPending }) => (isPending ? item : []));
  if (json) return printJson({ round, gating, items, invocations: reserved });
  if (items.length === 0) return print('Every item has its verdicts.');
  print(
    `Round ${round}${gating ? '' : ' (not gating)'}: ${items.map(({ planItemId }) => planItemId).join(', ')}`,
  );
  for (const { worker: name, promptPath } of reserved) print(`${name}  ${promptPath}`);
}

async function record(
  run: Run,
  { worker, verdicts }: Flags & { worker: string; verdicts: string },
): Promise<void> {
  const origin = { owner: worker, artifactPath: verdicts === '-' ? 'standard input' : verdicts };
  if (!valueOrPrintIssues(checkName(run, "a worker's name", worker))) return;
  const data = verdicts === '-' ? await readStandardInput(origin) : readJsonFile(verdicts, origin);
  const given = valueOrPrintIssues(data.ok ? checkVerdicts(data.value, origin) : data);
  const queue = given && valueOrPrintIssues(await recordVerdicts(run, worker, given, origin));
  if (!queue || !data.ok) return;
  // The same file, recorded again, must not add its usage twice.
  const invocationId = `recorded-${sha256Of(JSON.stringify([queue.round, data.value])).slice(0, 12)}`;
  const spent = { invocationId, usage: usageOfResult(data.value) };
  const listed = await updateRoster(run, { audience: VERIFIER, worker }, { status: 'completed', spent });
  const retired = listed.ok ? retireVerifiers(run, (name) => owedBy(name, queue).length > 0) : listed;
  printGate(retired.ok ? { ok: true, value: queue } : retired);
}

function nextDispatch(run: Run, { json }: Flags): void {
  const convergence = valueOrPrintIssues(readConvergence(run));
  // The queue that `prepare` would write, so that an edit since the last round counts.
  const queue = convergence && valueOrPrintIssues(queueFor(run, convergence.state.planItems));
  if (!queue) return;
  const answered = answeredIdsOf(run);
  const { action, states } = nextActionOf(queue, (id) => answered.has(id));
  const { gating, gateResult, rounds: round } = verificationOf(queue);
  const clarificationIds = states.flatMap(({ outcome }) => outcome?.clarificationId ?? []);
  const { reason, nextCommand, needs } = statusOf(run);
  if (json)
    return printJson({
      action,
      planItemIds: idsOf(states),
      clarificationIds,
      round,
      gating,
      gateResult,
      nextCommand,
      needs,
    });
  print([action, ...idsOf(states)].join(' '));
  printMessage(
    [reason, nextCommand && `  ${nextCommand}`, ...needs.map((need) => `It needs ${need}.`)]
      .filter(Boolean)
      .join('\n'),
  );
}

async function selfFix(run: Run): Promise<void> {
  const path = valueOrPrintIssues(await startSelfFix(run));
  if (path) print(relative('', path));
}

async function ask(run: Run): Promise<void> {
  const queue = valueOrPrintIssues(await askUser(run));
  if (!queue) return;
  const answered = answeredIdsOf(run);
  for (const { item, outcome } of statesOf(queue)) {
    const id = outcome?.clarificationId;
    if (id) print(`${id}  ${item.planItemId}  ${answered.has(id) ? 'answered' : 'open'}`);
  }
}

function parseReason(text: string): string {
  if (text.trim()) return text.trim();
  throw new InvalidArgumentError('Say why the item stays as it is.');
}

const EXAMPLES = {
  prepare: '--worker claude --worker codex',
  record: '--worker codex --verdicts verdicts.json',
  'next-dispatch': '--json',
  'self-fix': '',
  'resolve-dissent': '--plan-item-id P-Step-2 --reason "The name follows the rest of the module."',
  'ask-user': '',
};

const exampleOf = (name: keyof typeof EXAMPLES): string =>
  `plan-items ${name} --run-manifest run-manifest.json ${EXAMPLES[name]}`.trim();

export function define(command: Command): void {
  command.addHelpText('after', exampleHelp(exampleOf('prepare'), exampleOf('next-dispatch')));
  const add = (name: keyof typeof EXAMPLES, description: string): Command =>
    runCommand(command, name, description).addHelpText('after', exampleHelp(exampleOf(name)));

  add('prepare', "queue the plan's items that need a verdict, and write each verifier's prompt")
    .option(
      '--worker <name>',
      'a verifier; repeat it for more (default: those named before, or one)',
      repeatable,
    )
    .option('--json', 'print {round, gating, items, invocations} as JSON')
    .action(onRun(prepareQueue));

  add('record', "record one verifier's verdicts, and print the gate")
    .requiredOption('--worker <name>', 'the verifier')
    .requiredOption(
      '--verdicts <file>',
      'a JSON list of {planItemId, verdict, reason, classification}; - reads standard input',
    )
    .action(onRun(record));

  add('next-dispatch', 'print what is next: verify, self-fix, reverify, resolve-dissent, ask-user or done')
    .option(
      '--json',
      'print {action, planItemIds, clarificationIds, round, gating, gateResult, nextCommand, needs} as JSON',
    )
    .action(onRun(nextDispatch));

  add(
    'self-fix',
    'write the corrections ledger that asks the writer to fix the disputed items, and print its path',
  ).action(onRun(selfFix));

  add('resolve-dissent', 'keep an item against noncritical dissent, which stays on record')
    .requiredOption('--plan-item-id <id>', 'the item')
    .requiredOption('--reason <text>', 'why it stays as it is', parseReason)
    .action(
      onRun<Flags & { planItemId: string; reason: string }>(async (run, { planItemId, reason }) =>
        printGate(await resolveDissent(run, planItemId, reason)),
      ),
    );

  add(
    'ask-user',
    'turn each open disagreement into a question that blocks approval, and list those questions',
  ).action(onRun(ask));
}
