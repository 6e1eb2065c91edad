import { countLabels, documentLabels } from '../../labels/document.js';
import type { Label } from '../../labels/label.js';
import type { StageNode, StageGraph } from '../block.js';

/** Kahn's algorithm, a wave at a time. A dependency on a missing stage holds nothing up. */
export function stageGraphOf(nodes: StageNode[]): StageGraph {
  const places = new Map(
    nodes.map((node, index) => [node.stage, { node, index, waits: 0, unlocks: [] as string[] }]),
  );
  for (const place of places.values()) {
    for (const stage of place.node.dependsOn) {
      const before = places.get(stage);
      before?.unlocks.push(place.node.stage);
      if (before) place.waits += 1;
    }
  }
  const waves: StageNode[][] = [];
  let ready = [...places.values()].filter(({ waits }) => waits === 0);
  while (ready.length > 0) {
    waves.push(ready.map(({ node }) => node));
    const unlocked = ready.flatMap(({ unlocks }) => unlocks.flatMap((stage) => places.get(stage) ?? []));
    ready = unlocked.filter((place) => --place.waits === 0).sort((one, other) => one.index - other.index);
  }
  const tangled = [...places.values()].filter(({ waits }) => waits > 0).map(({ node }) => node);
  return { kind: 'stages', waves, tangled };
}

export function captionOf({ waves, tangled }: StageGraph): Label {
  if (tangled.length > 0) return documentLabels.cycle;
  const stages = waves.flat().length;
  return stages > waves.length ? countLabels.waves(stages, waves.length) : countLabels.sequence(stages);
}

/** The waves, and last the stages that are in none. */
export function bandsOf({ waves, tangled }: StageGraph): { name: Label; nodes: StageNode[] }[] {
  const bands = waves.map((nodes, index) => ({ name: countLabels.wave(index + 1), nodes }));
  return tangled.length > 0 ? [...bands, { name: documentLabels.tangled, nodes: tangled }] : bands;
}
