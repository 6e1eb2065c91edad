import { join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { formatIssue, type Issue } from '../../../core/json/issue.js';
import { requireReportsUnder } from '../../files/find-reports.js';
import { readReport } from '../../files/read-report.js';
import { isFolder } from '../../files/read.js';
import { listen } from '../../server/listen.js';
import { reportRoutes } from '../../server/report-routes.js';
import { folderSite, singleSite, type Site } from '../../server/site.js';
import { spaRoutes } from '../../server/spa-routes.js';
import { exampleHelp } from '../flags.js';
import { print, printMessage, valueOrPrintIssues } from '../output.js';

interface Options {
  wait?: boolean;
  port?: number;
  browser: boolean;
}

/** Beside the folder of the built command. */
const SPA_FOLDER = join(import.meta.dirname, '../spa');

function siteAt(path: string): Site | undefined {
  if (isFolder(path)) return valueOrPrintIssues(requireReportsUnder(path)) && folderSite(path);
  return valueOrPrintIssues(readReport(path)) && singleSite(path);
}

/** A fault that comes back with every keystroke is printed once. None of them fails the command. */
function printingOnce(): (issues: readonly Issue[]) => void {
  const printed = new Set<string>();
  return (issues) => {
    for (const line of issues.map((issue) => formatIssue({ ...issue, severity: 'warning' }))) {
      if (!printed.has(line)) printMessage(line);
      printed.add(line);
    }
  };
}

/** Over SSH the opener may fail or hang, so nothing waits for it. */
function openBrowser(url: string): void {
  import('open')
    .then((opener) => opener.default(url))
    .catch(() => printMessage('No browser could be started. Open the address above yourself.'));
}

async function open(path: string | undefined, options: Options, command: Command): Promise<void> {
  const { wait, port = 0, browser } = options;
  if (wait && path === undefined) command.error('error: --wait needs a report or a folder');
  const site = path === undefined ? undefined : siteAt(path);
  if (path !== undefined && !site) return;

  let isAnswered = false;
  function onSaved(sidecarPath: string): void {
    if (!wait || isAnswered) return printMessage(`Saved ${sidecarPath}`);
    isAnswered = true;
    print(sidecarPath);
    server?.stop();
  }
  function onInterrupt(): void {
    server?.stop();
    if (!wait || isAnswered) return;
    printMessage('Stopped before a response was saved.');
    process.exitCode = 1;
  }

  const routes = site ? reportRoutes(site, { onSaved, onIssues: printingOnce() }) : spaRoutes(SPA_FOLDER);
  const server = valueOrPrintIssues(await listen(routes, port));
  if (!server) return;
  process.once('SIGINT', onInterrupt).once('SIGTERM', onInterrupt);
  printMessage(server.url);
  printMessage(wait ? 'Waiting for the response to be saved. Ctrl+C stops.' : 'Ctrl+C stops the server.');
  if (browser) openBrowser(server.url);
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a whole number up to 65535, or 0 for any free port.');
}

export function define(command: Command): void {
  command
    .argument('[data.json]', 'a report or a folder; without one, the viewer and its examples')
    .option('--wait', "end after the first save, and print the sidecar's path")
    .option('--port <number>', 'the port to listen on (default: any free one)', parsePort)
    .option('--no-browser', 'only print the address')
    .addHelpText('after', exampleHelp('open final-report-error-analysis-001.data.json --wait', 'open runs'))
    .action(open);
}
