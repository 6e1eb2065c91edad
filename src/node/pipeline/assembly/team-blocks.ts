import type { TeamState } from '../../../core/generated/team-state.js';
import type { JsonObject } from '../../../core/json/json-value.js';
import { amountsOf, totalUsage } from '../usage.js';

/**
 * The record's bookkeeping. Each list has one row for each worker, in the order of team state. The translator is
 * left out: it works on the published record, so its row would make that record stale.
 */
export function teamBlocks(team: TeamState): JsonObject {
  const workers = team.workers.filter(({ worker, role }) => worker !== 'translator' && role !== 'translator');
  const hasUsage = workers.some(({ usage = {} }) => Object.keys(amountsOf(usage)).length > 0);
  return {
    executionStatus: workers.map(({ worker, status, durationSeconds, resultPath, note }) => ({
      worker,
      status,
      durationSeconds,
      resultPath,
      note,
    })),
    executionRoles: workers.map(({ worker, role, model }) => ({ worker, role, model })),
    tokenUsage: hasUsage
      ? {
          workers: workers.map(({ worker, usage = {} }) => ({ worker, ...amountsOf(usage) })),
          total: totalUsage({ workers }),
        }
      : undefined,
  };
}
