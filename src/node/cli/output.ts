import { fstatSync, writeFileSync } from 'node:fs';
import { describeFileError, isSystemError } from '../files/file-fault.js';
import { formatIssue, hasError, type Issue, type Result } from '../../core/json/issue.js';

function onOutputError(error: unknown): void {
  // A reader such as `head` may stop early; the work itself goes on to its end.
  if (isSystemError(error) && error.code === 'EPIPE') return;
  printMessage(`standard output cannot be written: ${describeFileError(error)}`);
  process.exitCode = 1;
}

function write(stream: NodeJS.WriteStream, text: string, onError: (error: unknown) => void): void {
  if (!stream.listenerCount('error')) stream.on('error', onError);
  stream.write(text);
}

/** A result, byte for byte: to standard output. */
export function printText(text: string): void {
  try {
    // Into a file, `process.stdout` would not notice that a filling disk took only a part of the text.
    if (fstatSync(1).isFile()) writeFileSync(1, text);
    else write(process.stdout, text, onOutputError);
  } catch (error) {
    onOutputError(error);
  }
}

export function print(line: string): void {
  printText(`${line}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** A message: to standard error. Control characters from a report must not steer the terminal. */
export function printMessage(message: string): void {
  write(process.stderr, `${message.replace(/(?![\n\t])\p{Cc}/gu, '\uFFFD')}\n`, () => undefined);
}

/** Tells every issue. An error among them makes the command exit with 1. */
export function printIssues(issues: readonly Issue[]): void {
  if (issues.length) printMessage(issues.map(formatIssue).join('\n'));
  if (hasError(issues)) process.exitCode = 1;
}

/** The result's value; or else its issues are told, and the command will exit with 1. */
export function valueOrPrintIssues<T>(result: Result<T>): T | undefined {
  if (result.ok) return result.value;
  printIssues(result.issues);
  return undefined;
}

/** On a terminal, shows `message` on a line that the next call replaces. An empty message clears it. */
export function showProgress(message: string): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r\x1b[K${message.slice(0, (process.stderr.columns || 80) - 1)}`);
}
