// The steps that need a run manifest, in one module so that `finalize <data.json>` never loads them.
export { projectActivity } from './steps/project-activity.js';
export { recordGroupMemory } from './steps/record-group-memory.js';
export { spawnFollowUps } from './steps/spawn-followups.js';
export { teardownStages } from './steps/teardown-stages.js';
export { totalTokenUsage } from './steps/token-usage.js';
