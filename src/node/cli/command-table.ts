import type { Command } from 'commander';

const READING = 'Commands for reading and answering:';
const AGENTS = 'Commands for asking a person, as an agent:';
const RUNS = 'Commands for the agent that leads a run:';
const WORKERS = 'Commands for dispatching the workers of a run:';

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
    summary:
      'show a report, Markdown files or a folder of reports in the browser, and save exports into place',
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
    name: 'review',
    group: AGENTS,
    summary: 'show a plan or report, wait for the response, and exit with 0 only if the work may go on',
    load: () => import('./commands/review.js'),
  },
  {
    name: 'feedback',
    group: AGENTS,
    summary: 'print what the person responded, and exit with 0 only if the work may go on',
    load: () => import('./commands/feedback.js'),
  },
  {
    name: 'install',
    group: AGENTS,
    summary: "make Claude Code's plans open in the browser by themselves",
    load: () => import('./commands/install.js'),
  },
  {
    name: 'hook',
    group: AGENTS,
    summary: 'answer a hook event of Claude Code on standard input',
    load: () => import('./commands/hook.js'),
  },
  {
    name: 'mcp',
    group: AGENTS,
    summary: 'serve the tools review, ask and wait to any agent over the Model Context Protocol',
    load: () => import('./commands/mcp.js'),
  },
  {
    name: 'run',
    group: RUNS,
    summary: 'start a run, or ask where it stands and what to run next',
    load: () => import('./commands/run.js'),
  },
  {
    name: 'plan-items',
    group: RUNS,
    summary: 'have a plan verified item by item, and compute its gate',
    load: () => import('./commands/plan-items.js'),
  },
  {
    name: 'design-snapshot',
    group: RUNS,
    summary: 'record the screens, APIs, schemas and configuration that a plan touches',
    load: () => import('./commands/design-snapshot.js'),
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
  {
    name: 'agent-prompt',
    group: WORKERS,
    summary: 'write a jobs file, or record a worker that the host runs itself',
    load: () => import('./commands/agent-prompt.js'),
  },
  {
    name: 'worker-dispatch',
    group: WORKERS,
    summary: 'run jobs side by side through your own commands',
    load: () => import('./commands/worker-dispatch.js'),
  },
  {
    name: 'team',
    group: WORKERS,
    summary: 'run jobs in terminal panes, and wait for dispatched workers',
    load: () => import('./commands/team.js'),
  },
];
