import type { Command } from 'commander';
import { feedback } from '../../agents/read-response.js';
import { exampleHelp } from '../flags.js';
import { valueOrPrintIssues } from '../output.js';
import { printFeedback } from '../print-feedback.js';

const EXIT_HELP = `
Exit codes:
  0  proceed: the work may go on
  3  revise, rejected or incomplete: the person has responded, and it may not
  1  none: there is no response to this version; or a file is at fault`;

export function define(command: Command): void {
  command
    .argument('<file...>', 'a report, a Markdown plan, or the Markdown files of one review')
    .option('--json', 'print JSON instead of text')
    .addHelpText('after', EXIT_HELP)
    .addHelpText('after', exampleHelp('feedback plan.md', 'feedback question.data.json --json'))
    .action((paths: string[], { json }: { json?: boolean }) => {
      const result = valueOrPrintIssues(feedback(paths));
      if (result) printFeedback(result, json);
    });
}
