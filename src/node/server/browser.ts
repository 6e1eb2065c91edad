import { once } from 'node:events';
import { createRequire } from 'node:module';
import { hostname, userInfo } from 'node:os';
import type open from 'open';

/** The command that makes this server's address work on the machine that the person sits at. */
function forwardingLine(url: string): string {
  const { port } = new URL(url);
  const [, , host = hostname(), sshPort = '22'] = process.env.SSH_CONNECTION?.split(' ') ?? [];
  const user = process.env.USER ?? userInfo().username;
  return `ssh -N -L ${port}:127.0.0.1:${port} ${sshPort === '22' ? '' : `-p ${sshPort} `}${user}@${host}`;
}

/** Over SSH, the person's browser can be started only through an editor's `BROWSER` or a forwarded display. */
function isOutOfReach({ SSH_CONNECTION, BROWSER, DISPLAY } = process.env): boolean {
  return Boolean(SSH_CONNECTION) && !BROWSER && !DISPLAY;
}

export interface BrowserOptions {
  /** False if the person asked for no browser. */
  browser: boolean;
  /** Gets a message that says how to reach the page, when no browser shows it. That may be known only later. */
  onNotShown: (message: string) => void;
}

/** Resolves once the opener is running. It may run for as long as the browser does, so nothing waits for its end. */
export async function showInBrowser(url: string, { browser, onNotShown }: BrowserOptions): Promise<void> {
  function explain(cause: string): void {
    onNotShown(
      `${cause} Open ${url} yourself. From another machine, first run there:\n  ${forwardingLine(url)}`,
    );
  }
  const onFailure = (): void => explain('No browser could be started.');
  if (isOutOfReach()) return explain('This is an SSH session, so no browser was started.');
  if (!browser) return;
  try {
    // The command's compiled code cannot call `import()`.
    const { default: start } = createRequire(import.meta.url)('open') as { default: typeof open };
    const opener = await start(url);
    const exit = opener.exitCode === null ? once(opener, 'exit') : Promise.resolve([opener.exitCode]);
    exit.then(([code]) => code !== 0 && onFailure(), onFailure);
  } catch {
    onFailure();
  }
}
