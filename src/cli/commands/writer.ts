import { Option, type Command } from 'commander';
import { exampleHelp } from '../example-help.js';
import { runCommand } from '../run-flags.js';
import { parseSeconds } from '../seconds.js';

function promptCommand(writer: Command, name: string, description: string): Command {
  return runCommand(writer, name, description)
    .option('--corrections <file>', "ask only for this ledger's rewrites")
    .addOption(
      new Option('--instruction <file>', 'your own Markdown for the body of the prompt').conflicts(
        'corrections',
      ),
    );
}

export function define(program: Command): void {
  const prompt = 'writer prompt --run-manifest run-manifest.json';
  const run = "writer run --run-manifest run-manifest.json --writer 'claude -p'";
  const writer = program
    .command('writer')
    .description("make the report writer's prompt, or run the writer")
    .addHelpText('after', exampleHelp(prompt, run));

  promptCommand(writer, 'prompt', 'freeze the synthesis packet, and print the prompt')
    .addHelpText('after', exampleHelp(prompt))
    .action(async (flags) => (await import('../actions/writer.js')).prompt(flags));

  promptCommand(
    writer,
    'run',
    "give the prompt to your writer, and print the narrative's path once it is usable",
  )
    .addOption(
      new Option('--writer <command>', 'a shell command that reads the prompt from standard input')
        .env('FINAL_REPORT_WRITER')
        .makeOptionMandatory(),
    )
    .option('--timeout <seconds>', 'the time limit of each attempt', parseSeconds, 1800)
    .addHelpText('after', exampleHelp(run))
    .action(async (flags) => (await import('../actions/writer.js')).run(flags));
}
