import { execa } from 'execa';

export interface Pane {
  title: string;
  /** A shell command line. */
  command: string;
}

/** Why the panes could not be opened, or else where they are. */
export type Opened = { ok: boolean; message: string };

/** Splits the current window inside tmux. Outside it, starts a detached session. */
export async function openInTmux(panes: readonly Pane[]): Promise<Opened> {
  const isInside = Boolean(process.env.TMUX);
  // One call, because a session whose first pane has already ended could not be split.
  const args = panes.flatMap(({ command }, index) => [
    ...(index === 0 && !isInside ? ['new-session', '-P', '-F', '#{session_name}'] : ['split-window']),
    ...['-d', 'sh', '-c', command, ';', 'select-layout', 'tiled', ';'],
  ]);
  const tmux = await execa('tmux', args.slice(0, -1), { reject: false, stdin: 'ignore' });
  if (tmux.code === 'ENOENT')
    return {
      ok: false,
      message: 'tmux is not installed; install it, name a --launcher, or use "worker-dispatch"',
    };
  if (tmux.failed) return { ok: false, message: `tmux failed: ${tmux.stderr || tmux.shortMessage}` };
  return { ok: true, message: isInside ? '' : `Watch them with: tmux attach -t ${tmux.stdout}` };
}

/** Runs the user's launcher once for each pane. It gets the pane's command in its environment. */
export async function openWithLauncher(launcher: string, panes: readonly Pane[]): Promise<Opened> {
  const launched = await Promise.all(
    panes.map(({ title, command }) =>
      // No pipes, since a pane that inherited one would keep this command waiting.
      execa(launcher, {
        shell: true,
        reject: false,
        stdio: ['ignore', 2, 2],
        env: { FINAL_REPORT_PANE_TITLE: title, FINAL_REPORT_PANE_COMMAND: command },
      }),
    ),
  );
  const failure = launched.find(({ failed }) => failed);
  return { ok: !failure, message: failure ? `the launcher failed: ${failure.shortMessage}` : '' };
}
