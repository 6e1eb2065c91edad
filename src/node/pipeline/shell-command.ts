import { quote } from 'shlex';

/**
 * One word for cmd.exe. A program reads backslashes literally unless a quote follows, and a doubled quote as one.
 * cmd.exe expands `%NAME%` even in quotes, so each percent sign is escaped outside them.
 */
function quoteForWindows(word: string): string {
  if (/^[\w.:/\\@+-]+$/.test(word)) return word;
  return word
    .split('%')
    .map((part) => `"${part.replace(/(\\*)("|$)/g, '$1$1$2$2')}"`)
    .join('^%');
}

/** A command line for the platform's shell: sh, or cmd.exe on Windows. */
export function shellCommand(words: readonly string[], platform = process.platform): string {
  return words.map(platform === 'win32' ? quoteForWindows : quote).join(' ');
}

/** A command line that starts this program from any folder, whether or not `final-report` is on the PATH. */
export function ownCommand(args: readonly string[]): string {
  return shellCommand([...process.argv.slice(0, 2), ...args]);
}
