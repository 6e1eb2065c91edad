import { InvalidArgumentError, Option, type Command } from 'commander';
import { DISPOSITIONS } from '../../sidecar/sidecar.js';
import { exampleHelp } from '../example-help.js';
import { repeatable } from '../repeatable.js';

const EXAMPLES = {
  init: 'decision init --run-manifest run-manifest.json',
  add: 'decision add --ledger decisions.json --kind data-point --statement "How many orders a day?" --blocks approval',
  resolve: 'decision resolve --ledger decisions.json --clarification-id C-001 --option 2 --check-ref A-004',
  carry:
    'decision carry --ledger decisions.json --from-responses --clarification-id C-001 --clarification-id C-004',
};

function parsePosition(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Options count from 1.');
  return Number(text);
}

function ledgerCommand(decision: Command, name: keyof typeof EXAMPLES, description: string): Command {
  return decision
    .command(name)
    .description(description)
    .option('--ledger <file>', "the decision ledger (default: the manifest's approvalDecisionsPath)")
    .option('--run-manifest <file>', "the run's manifest")
    .option('--project-root <dir>', "where the run's paths start (default: the current folder)")
    .addHelpText('after', exampleHelp(EXAMPLES[name]))
    .action(async (flags, command: Command) => {
      if (!flags.ledger && !flags.runManifest) command.error('error: give --ledger or --run-manifest');
      if (name === 'add' && !flags.statement && !flags.question)
        command.error('error: give --statement or --question');
      await (await import('../actions/decision.js'))[name](flags);
    });
}

export function define(program: Command): void {
  const decision = program
    .command('decision')
    .description("keep a run's ledger of questions and carried answers")
    .addHelpText('after', exampleHelp(...Object.values(EXAMPLES)));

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
    .option('--answer <text>', "the person's own words")
    .option('--option <number>', 'the option that the person picked, from 1', parsePosition)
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
