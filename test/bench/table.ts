const round = (value) =>
  value >= 100 ? Math.round(value).toLocaleString('en') : value.toFixed(value < 1 ? 2 : 1);

const ms = (value) => `${round(value)} ms`;

const line = (cells) => console.log(`| ${cells.join(' | ')} |`);

export function printHead() {
  line(['Measure', 'Usual', 'Large', 'Target']);
  line(['---', '---', '---', '---']);
}

/** A cell that holds a time divided by its floor. */
export const ratio = (time, floor) => ({ value: time / floor, text: `${round(time / floor)} (${ms(time)})` });

export const amount = (value, unit) => ({ value, text: `${round(value)} ${unit}` });

/** One row, with a cell and a target for each size. A figure past its target is bold, so that no miss is overlooked. */
export function printRow(name, cells, targets = []) {
  const [usual, large = usual] = targets;
  const figures = [usual, large].map((target, size) => {
    const { value, text = '' } = cells[size] ?? {};
    return value > target ? `**${text}**` : text;
  });
  line([name, ...figures, targets.join(', ')]);
}
