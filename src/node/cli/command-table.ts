import type { Command } from 'commander';

const READING = 'Commands for reading and answering:';
const RUNS = 'Commands for the agent that leads a run:';

export interface CommandEntry {
  name: string;
  /** The heading under which `--help` lists the command. */
  group: string;
  summary: string;
  /** Only the command that was asked for is loaded, because start-up is most of what a small run costs. */
  load: () => Promise<{ define: (command: Command) => void }>;
}

export const COMMANDS: readonly CommandEntry[] = [
  {
    name: 'open',
    group: READING,
    summary: 'serve a report or a folder of them on 127.0.0.1, and save exports into place',
    load: () => import('./commands/open.js'),
  },
  {
    name: 'render',
    group: READING,
    summary: 'write each report as one offline HTML file beside it; a folder also gets an index page',
    load: () => import('./commands/render.js'),
  },
  {
    name: 'validate',
    group: READING,
    summary: 'check reports, and list every fault',
    load: () => import('./commands/validate.js'),
  },
  {
    name: 'respond',
    group: READING,
    summary: 'write the sidecar from an answers file: the Export button without a browser',
    load: () => import('./commands/respond.js'),
  },
  {
    name: 'parse',
    group: READING,
    summary: 'print a sidecar as JSON, in the form that respond --answers takes',
    load: () => import('./commands/parse.js'),
  },
  {
    name: 'translation',
    group: READING,
    summary: "list a report's strings to translate, or check a translation",
    load: () => import('./commands/translation.js'),
  },
  {
    name: 'finalize',
    group: RUNS,
    summary: 'check, translate and render a report; with a manifest, assemble it and close its run',
    load: () => import('./commands/finalize.js'),
  },
  {
    name: 'decision',
    group: RUNS,
    summary: "keep a run's ledger of questions and carried answers",
    load: () => import('./commands/decision.js'),
  },
  {
    name: 'activity',
    group: RUNS,
    summary: 'record what happened during a run in its activity ledger',
    load: () => import('./commands/activity.js'),
  },
  {
    name: 'writer',
    group: RUNS,
    summary: "make the report writer's prompt, or run the writer",
    load: () => import('./commands/writer.js'),
  },
  {
    name: 'corrections',
    group: RUNS,
    summary: "fix a run's narrative by checked edits",
    load: () => import('./commands/corrections.js'),
  },
];

/** The names in okstra's contract for the lead of a run, each with the command that it stands for. */
export const SECOND_NAMES: readonly (readonly [second: string, command: string])[] = [
  ['report-finalize', 'finalize'],
  ['approval-decision', 'decision'],
  ['agent-activity', 'activity'],
  ['report-translate check-data', 'translation check'],
  ['report-translate', 'translation'],
  ['agent-prompt materialize', 'writer prompt'],
  ['agent-prompt check-corrections', 'corrections check'],
  ['agent-prompt apply-corrections', 'corrections apply'],
];

/** The arguments, with a second name at their start replaced by the command's own name. */
export function withOwnName(args: readonly string[]): string[] {
  for (const [second, command] of SECOND_NAMES) {
    const words = second.split(' ');
    if (words.every((word, at) => word === args[at]))
      return [...command.split(' '), ...args.slice(words.length)];
  }
  return [...args];
}

/** The part of `--help` that lists the second names which start with `prefix`. */
export function secondNamesHelp(prefix = ''): string {
  const rows = SECOND_NAMES.filter(([second]) => second.startsWith(prefix));
  const width = Math.max(...rows.map(([second]) => second.length));
  const lines = rows.map(([second, command]) => `  ${second.padEnd(width)}  ${command}`);
  return `\nSecond names, as okstra's contract spells them:\n${lines.join('\n')}`;
}
