const round = (value) => (value >= 100 ? Math.round(value).toLocaleString('en') : value.toFixed(1));

export const ms = (value) => `${round(value)} ms`;

/** A figure beside its target. One past it is marked, so that no miss is overlooked. */
export function against(value, target, detail) {
  const figure = `${value < 1 ? value.toFixed(2) : round(value)} ${value > target ? `**misses ${target}**` : `≤ ${target}`}`;
  return detail ? `${figure} (${detail})` : figure;
}

export const ratio = (time, floor, target) => against(time / floor, target, ms(time));

export function printTable(title, head, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  console.log([`\n### ${title}\n`, line(head), line(head.map(() => '---')), ...rows.map(line)].join('\n'));
}
