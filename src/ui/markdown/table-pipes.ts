// GitHub divides a table's cells before it reads code spans, so `string | null` pushes the last cell out of its row.

/** Unicode reserves this for a program's own use. It is as long as the pipe that it stands for. */
const STAND_IN = '\ufdd0';

const DELIMITER_ROW = /^(?=.*\|)(?=.*-)[\s>|:-]+$/;
const CODE_SPAN = /(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g;

const cellCount = (row: string): number =>
  row.replace(/^[\s>]*\|?|(?<!\\)\|\s*$/g, '').split(/(?<!\\)\|/).length;

/** Hides from the parser the pipes in the code spans of each row that has too many cells. */
export function maskPipesInCode(source: string): string {
  if (!source.includes('|') || !source.includes('`') || source.includes(STAND_IN)) return source;
  const lines = source.split('\n');
  let columns = 0;
  return lines
    .map((line, index) => {
      const next = lines[index + 1] ?? '';
      if (!line.trim()) columns = 0;
      else if (DELIMITER_ROW.test(next)) columns = cellCount(next);
      if (columns === 0 || cellCount(line) <= columns) return line;
      return line.replace(CODE_SPAN, (span) => span.replace(/(?<!\\)\|/g, STAND_IN));
    })
    .join('\n');
}

export const unmaskPipes = (text: string): string => text.replaceAll(STAND_IN, '|');
