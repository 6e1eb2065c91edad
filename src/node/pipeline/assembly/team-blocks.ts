import type { TeamState } from '../../../core/generated/team-state.js';
import type { JsonObject } from '../../../core/json/json-value.js';
import { amountsOf, totalUsage } from '../usage.js';

/** The record's bookkeeping. Each list has one row for each worker, in the order of team state. */
export function teamBlocks(team: TeamState): JsonObject {
  const { workers } = team;
  return {
    executionStatus: workers.map(({ worker, status, durationSeconds, resultPath, note }) => ({
      worker,
      status,
      durationSeconds,
      resultPath,
      note,
    })),
    executionRoles: workers.map(({ worker, role, model }) => ({ worker, role, model })),
    tokenUsage: {
      workers: workers.map(({ worker, usage = {} }) => ({ worker, ...amountsOf(usage) })),
      total: totalUsage(team),
    },
  };
}
