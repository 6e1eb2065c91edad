import { relative } from 'node:path';
import { Option, type Command } from 'commander';
import type { Run } from '../../pipeline/manifest.js';
import type { InitOptions } from '../../pipeline/run/init.js';
import { statusOf, type RunStatus } from '../../pipeline/run/status.js';
import { exampleHelp, PROJECT_ROOT_HELP, runCommand, type RunFlags } from '../flags.js';
import { print, printIssues, printJson, valueOrPrintIssues } from '../output.js';
import { onRun } from '../run-action.js';

async function init(options: InitOptions, command: Command): Promise<void> {
  if (options.selectedDirection !== undefined && options.taskType !== 'implementation-planning')
    command.error('error: --selected-direction goes with --task-type implementation-planning');
  const { initRun } = await import('../../pipeline/run/init.js');
  const made = valueOrPrintIssues(await initRun(options));
  if (!made) return;
  printIssues(made.warnings);
  print(relative('', made.run.manifestFile.path));
}

function* linesOf(status: RunStatus): Iterable<string> {
  const { taskKey, taskType, seq, files, workers, verification, response, reason, nextCommand, needs } =
    status;
  yield `${taskKey}, ${taskType} ${seq}`;
  yield '';
  for (const { name, owner, path, exists } of files)
    yield `${exists ? 'exists ' : 'missing'}  ${name.padEnd(18)}  ${owner.padEnd(23)}  ${path}`;
  yield '';
  for (const { worker, status: state, note } of workers)
    yield `Worker ${worker}: ${[state, note?.split('\n')[0]].filter(Boolean).join(': ')}`;
  if (verification)
    yield `Gate: ${verification.gateResult}${verification.rounds ? `, in round ${verification.rounds}` : ''}`;
  if (response) {
    yield `Response: ${[response.outcome, response.reason].filter(Boolean).join(': ')}`;
    for (const { id, value, disposition } of response.answers) yield `  ${id} (${disposition}): ${value}`;
    for (const { id } of response.unanswered) yield `  ${id} is not answered`;
  }
  yield `Next: ${reason}`;
  if (nextCommand) yield `  ${nextCommand}`;
  for (const need of needs) yield `It needs ${need}.`;
}

function showStatus(run: Run, flags: RunFlags & { json?: boolean }): void {
  const status = statusOf(run);
  if (flags.json) printJson({ manifestPath: run.manifestFile.path, ...status });
  // A person's and a worker's words end up in these lines, and must not steer the terminal.
  else print([...linesOf(status)].map((line) => line.replace(/\p{Cc}+/gu, ' ')).join('\n'));
  printIssues(status.issues);
}

export function define(command: Command): void {
  const initExample = 'run init --task-key shop/T-1 --task-type implementation-planning --brief brief.md';
  const statusExample = 'run status --json';
  command.addHelpText('after', exampleHelp(initExample, statusExample));

  command
    .command('init')
    .description("make the next run's manifest, folders and ledgers, and print the manifest's path")
    .requiredOption('--task-key <key>', 'the task, such as shop/T-1')
    .requiredOption(
      '--task-type <type>',
      'the phase, such as error-analysis, implementation-planning or implementation',
    )
    .requiredOption('--brief <file>', 'what the task asks for')
    .option('--language <tag>', 'the language in which the report will be read', 'en')
    .option(
      '--clarification-response <file>',
      'an earlier record, or its sidecar, whose answers this run carries',
    )
    .option('--selected-direction <file>', 'for a plan: the record in which the person selected a direction')
    .addOption(
      new Option(
        '--approved-plan <file>',
        "a plan's record; refused unless that plan may be implemented",
      ).conflicts('clarificationResponse'),
    )
    .option('--project-root <dir>', PROJECT_ROOT_HELP)
    .addHelpText('after', exampleHelp(initExample))
    .action(init);

  runCommand(
    command,
    'status',
    'say what exists, what is missing, what the person responded, and the next command',
  )
    .option('--json', 'print it as JSON, with the command as nextCommand')
    .addHelpText('after', exampleHelp(statusExample))
    .action(onRun(showStatus));
}
