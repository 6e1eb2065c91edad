/** The closing part of a command's `--help`. */
export function exampleHelp(...commands: string[]): string {
  const lines = commands.map((command) => `  final-report ${command}`);
  return `\n${commands.length > 1 ? 'Examples' : 'Example'}:\n${lines.join('\n')}`;
}
