import type { Command } from 'commander';
import type { Result } from '../../../core/json/issue.js';
import { isFolder } from '../../files/read.js';
import { showInBrowser } from '../../server/browser.js';
import { listen } from '../../server/listen.js';
import type { SavedResponse } from '../../server/save.js';
import { siteService, spaService } from '../../server/services.js';
import { warningOnce } from '../../server/site-host.js';
import { folderSite, reviewSite, type Site } from '../../server/site.js';
import { exampleHelp } from '../flags.js';
import { print, printMessage, valueOrPrintIssues } from '../output.js';
import { withServerFlags, type ServerFlags } from '../server-flags.js';

interface Options extends ServerFlags {
  wait?: boolean;
}

async function siteOf(paths: string[]): Promise<Result<Site>> {
  const [first = ''] = paths;
  if (paths.length === 1 && isFolder(first)) return folderSite(first);
  const read = reviewSite(paths);
  return read.ok ? { ok: true, value: read.value.site } : read;
}

async function open(
  paths: string[],
  { wait = false, port, browser }: Options,
  command: Command,
): Promise<void> {
  if (wait && !paths.length) command.error('error: --wait needs a report or a folder');
  const site = paths.length ? valueOrPrintIssues(await siteOf(paths)) : undefined;
  if (paths.length && !site) return;

  let isWaiting = wait;
  async function onSaved({ report, path, version }: SavedResponse): Promise<void> {
    if (!isWaiting) return printMessage(`Saved ${path}`);
    isWaiting = false;
    print(path);
    server?.stop();
    (await import('../../files/agent-files.js')).setMark(report, version, 'delivered');
  }
  function onInterrupt(): void {
    server?.stop();
    if (!isWaiting) return;
    printMessage('Stopped before a response was saved.');
    process.exitCode = 1;
  }

  const host = { isWaiting: () => isWaiting, onSaved, onIssues: warningOnce(printMessage) };
  const server = valueOrPrintIssues(await listen(site ? siteService(site, host) : spaService, port));
  if (!server) return;
  process.on('SIGINT', onInterrupt).on('SIGTERM', onInterrupt);
  printMessage(server.url);
  printMessage(wait ? 'Waiting for the response to be saved. Ctrl+C stops.' : 'Ctrl+C stops the server.');
  await showInBrowser(server.url, { browser, onNotShown: printMessage });
  server.preload();
}

export function define(command: Command): void {
  command
    .argument(
      '[files...]',
      'a report, a folder of them, or Markdown files to review as one; without any, the app',
    )
    .option('--wait', "end after the first save, and print the sidecar's path");
  withServerFlags(command)
    .addHelpText('after', exampleHelp('open plan.md', 'open spec.md plan.md tasks.md', 'open runs'))
    .action(open);
}
