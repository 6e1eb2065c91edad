import type { MarkdownFile } from './plan.js';

const KEY = /^([\p{L}\p{N}_][\p{L}\p{N}_ .-]*):(?:\s+(.*)|$)/u;

/** YAML between two `---` lines at the top. The values stay as typed, since the agent reads them so. */
export function frontMatterOf(lines: readonly string[]): MarkdownFile['frontMatter'] {
  if (lines[0]?.trimEnd() !== '---') return undefined;
  const end = lines.findIndex((line, index) => index > 0 && /^(?:---|\.\.\.)\s*$/.test(line));
  const body = lines.slice(1, Math.max(end, 1));
  // A file may as well start with a rule, and have another further down.
  const isYaml = body.every((line) => KEY.test(line) || /^(?:$|[\s#\]}-])/.test(line));
  if (!isYaml || !KEY.test(body.find((line) => /^[^\s#]/.test(line)) ?? '')) return undefined;

  const facts: { key: string; value: string }[] = [];
  for (const line of body) {
    const [, key, value = ''] = KEY.exec(line) ?? [];
    const last = facts.at(-1);
    if (key !== undefined) facts.push({ key, value });
    else if (last) last.value += `${last.value && '\n'}${line}`;
    else if (line.trim()) facts.push({ key: '', value: line });
  }
  return {
    line: 1,
    endLine: end + 1,
    facts: facts.map(({ key, value }) => ({ key, value: value.trimEnd() })),
  };
}
