import type { Agreement } from './agreement.js';
import type { StageGraph } from './stage-graph.js';
import type { Tally } from './tally.js';

/** A picture only repeats what the blocks around it say. It takes no field from them. */
export type Picture = Agreement | StageGraph | Tally;
