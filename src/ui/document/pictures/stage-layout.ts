// Waves run down a grid of a few columns, so the graph grows only in height and fits a phone.
// A general layout library would give neither that nor waves as rows.
import type { StageNode } from '../../../core/outline/block.js';

const MOST_COLUMNS = 4;
/** Edges are drawn in these units to a cell of the grid, and stretched over it. */
export const CELL = 100;
/** The share of a cell's height that is free above and below its box. stage-graph.css agrees. */
const MARGIN = 18;
/** Each stage's card lists all that it waits for; more lines than this would only blot the picture. */
const MOST_EDGES = 8;

export interface PlacedStage {
  node: StageNode;
  line: number;
  column: number;
  /** The nearest stage straight above it. */
  above?: PlacedStage;
}

export interface StageLayout {
  columns: number;
  lines: number;
  bands: PlacedStage[][];
  /** An SVG path. */
  edges: string;
}

function edgeBetween(from: PlacedStage, to: PlacedStage, columns: number): string {
  const [fromX, toX] = [(from.column + 0.5) * CELL, (to.column + 0.5) * CELL];
  const [fromY, toY] = [(from.line + 1) * CELL - MARGIN, to.line * CELL + MARGIN];
  const bend = (x0: number, y0: number, x1: number): string =>
    `C${x0} ${y0 + MARGIN} ${x1} ${y0 + MARGIN / 2} ${x1} ${y0 + 2 * MARGIN}`;
  const start = `M${fromX} ${fromY}`;
  if ((to.above?.line ?? -1) <= from.line) return `${start}${bend(fromX, fromY, toX)}V${toY}`;
  // A line behind a box would seem to end there, so it goes down the gap between two columns.
  const onLeft =
    to.column === from.column ? to.column === columns - 1 && columns > 1 : from.column < to.column;
  const gap = (to.column + (onLeft ? 0 : 1)) * CELL + 2 * (from.line % 3) - 2;
  return `${start}${bend(fromX, fromY, gap)}V${toY - 2 * MARGIN}${bend(gap, toY - 2 * MARGIN, toX)}`;
}

/** `bands` are the waves, and last any stages that are in none. */
export function layOutStages(bands: StageNode[][]): StageLayout {
  const columns = Math.min(
    MOST_COLUMNS,
    bands.reduce((most, band) => Math.max(most, band.length), 1),
  );
  const placed = new Map<string, PlacedStage>();
  const lowest: (PlacedStage | undefined)[] = [];
  const before = (node: StageNode): PlacedStage[] =>
    node.dependsOn.flatMap((stage) => placed.get(stage) ?? []);
  let lines = 0;

  function placeBand(band: StageNode[]): PlacedStage[] {
    const wishes = band.map((node) => {
      const parents = before(node);
      return { node, wish: parents.reduce((sum, { column }) => sum + column, 0) / (parents.length || 1) };
    });
    let column = -1;
    const stages = wishes
      .sort((one, other) => one.wish - other.wish)
      .map(({ node, wish }, index): PlacedStage => {
        // Under what it waits for, as far as that leaves room for the rest of the wave.
        column =
          band.length > columns
            ? index % columns
            : Math.min(Math.max(column + 1, Math.ceil(wish - 0.5)), columns - band.length + index);
        const stage = { node, line: lines + Math.floor(index / columns), column, above: lowest[column] };
        lowest[column] = stage;
        placed.set(node.stage, stage);
        return stage;
      });
    lines += Math.ceil(band.length / columns);
    return stages;
  }

  const placedBands = bands.map(placeBand);
  const edges = [...placed.values()].flatMap((to) =>
    before(to.node)
      .filter(({ line }) => line < to.line)
      .slice(-MOST_EDGES)
      .map((from) => edgeBetween(from, to, columns)),
  );
  return { columns, lines, bands: placedBands, edges: edges.join('') };
}
