/** The names in okstra's contract for the lead of a run, each with the command that it stands for. */
const SECOND_NAMES: readonly (readonly [second: string, command: string])[] = [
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
