// Which of Claude Code's hook events are ours. Every event passes through here, so this loads nothing else.
import { isObject, textOf, type JsonObject } from '../../core/json/json-value.js';

/** The tool that each of our hook events is about. */
export const HOOKED_TOOLS = {
  PermissionRequest: 'ExitPlanMode',
  PostToolUse: 'ExitPlanMode',
  PreToolUse: 'AskUserQuestion',
} as const;

export type HookName = keyof typeof HOOKED_TOOLS;

export interface HookEvent {
  name: HookName;
  /** Ties the rounds of one conversation together. A subagent has a conversation of its own. */
  asker: string;
  cwd: string;
  input: JsonObject;
  /** What the tool gave, in a `PostToolUse` event. */
  response: unknown;
}

/** Gives nothing for any other event. */
export function hookEventOf(data: unknown): HookEvent | undefined {
  if (!isObject(data) || !isObject(data.tool_input)) return undefined;
  const name = (Object.keys(HOOKED_TOOLS) as HookName[]).find((known) => known === data.hook_event_name);
  if (!name || data.tool_name !== HOOKED_TOOLS[name]) return undefined;
  return {
    name,
    asker: textOf(data.session_id) + textOf(data.agent_id),
    cwd: textOf(data.cwd),
    input: data.tool_input,
    response: data.tool_response,
  };
}
