import { formatIssue, hasError, type Issue, type Result } from '../report/issue.js';

/** A result: to standard output. */
export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** A message: to standard error. Control characters from a report must not steer the terminal. */
export function tell(message: string): void {
  process.stderr.write(`${message.replace(/(?![\n\t])\p{Cc}/gu, '\uFFFD')}\n`);
}

/** Tells every issue. An error among them makes the command exit with 1. */
export function tellIssues(issues: readonly Issue[]): void {
  if (issues.length) tell(issues.map(formatIssue).join('\n'));
  if (hasError(issues)) process.exitCode = 1;
}

/** The result's value; or else its issues are told, and the command will exit with 1. */
export function valueOrTell<T>(result: Result<T>): T | undefined {
  if (result.ok) return result.value;
  tellIssues(result.issues);
  return undefined;
}

/** On a terminal, shows `message` on a line that the next call replaces. An empty message clears it. */
export function showProgress(message: string): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r\x1b[K${message.slice(0, (process.stderr.columns || 80) - 1)}`);
}
