import { liveLabels } from '../../core/labels/live.js';
import { isExported, type Message, type PageState } from '../store/session.js';
import type { LiveState } from './state.js';

const OUTDATED: Message = {
  tone: 'warn',
  label: liveLabels.outdated,
  action: { label: liveLabels.showNew, run: () => location.reload() },
};
const AGENT_STOPPED: Message = { tone: 'warn', label: liveLabels.agentStopped };
const OFFLINE: Message = { tone: 'warn', label: liveLabels.offline };
const MISSING_ON_DISK: Message = { tone: 'warn', label: liveLabels.missingOnDisk };

/** The one thing that the page has to say about its server, if any. It can be used as a selector. */
export function liveMessageOf(state: PageState & LiveState): Message | undefined {
  if (state.outdated && !state.offline) return OUTDATED;
  if (isExported(state)) return undefined;
  if (state.agent === 'stopped') return AGENT_STOPPED;
  if (state.offline) return OFFLINE;
  return state.missingOnDisk && state.keeping === 'kept' ? MISSING_ON_DISK : undefined;
}
