// Adds our hooks to a settings file of Claude Code, or removes them. All other text in the file stays as it is.
import { existsSync } from 'node:fs';
import { applyEdits, modify, type JSONPath } from 'jsonc-parser';
import { refuse, type Result } from '../../core/json/issue.js';
import { childOf, isObject, listOf, textOf } from '../../core/json/json-value.js';
import { readJson } from '../../core/json/read-json.js';
import { userOrigin } from '../../core/response/read-sidecar.js';
import { readBytes } from '../files/read.js';
import { writeAtomic } from '../files/write.js';
import { HOOKED_TOOLS, type HookName } from './claude-events.js';

/** In seconds. A person may take a weekend to answer; passing an approval's words on takes a moment. */
const TIMEOUTS: Record<HookName, number> = {
  PermissionRequest: 345_600,
  PreToolUse: 345_600,
  PostToolUse: 60,
};

/** Our command, wherever it was installed, and the flags that the person has added to it. */
const OWN_COMMAND = /(?:^|[\s/\\'"])final-report(?:\.cjs)?['"]? hook((?: .*)?)$/;

const valueAt = (text: string, path: JSONPath): unknown => path.reduce(childOf, JSON.parse(text));

/** Without a value, removes what is at `path`. New text is indented like the rest of the file. */
function setAt(text: string, path: JSONPath, value?: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.startsWith('\t'), tabSize: indent.length };
  return applyEdits(text, modify(text, path, value, { formattingOptions }));
}

function findOwnHook(text: string, event: HookName): JSONPath | undefined {
  for (const [index, group] of listOf(valueAt(text, ['hooks', event])).entries()) {
    const at = listOf(childOf(group, 'hooks')).findIndex((hook) =>
      OWN_COMMAND.test(textOf(childOf(hook, 'command'))),
    );
    if (at !== -1 && childOf(group, 'matcher') === HOOKED_TOOLS[event])
      return ['hooks', event, index, 'hooks', at];
  }
  return undefined;
}

function withHook(text: string, event: HookName, command: string): string {
  const path = findOwnHook(text, event);
  if (!path) {
    const hooks = [{ type: 'command', command, timeout: TIMEOUTS[event] }];
    return setAt(text, ['hooks', event, -1], { matcher: HOOKED_TOOLS[event], hooks });
  }
  const old = textOf(valueAt(text, [...path, 'command']));
  const updated = command + (OWN_COMMAND.exec(old)?.[1] ?? '');
  return updated === old ? text : setAt(text, [...path, 'command'], updated);
}

/** Also removes the group, the event and `hooks` itself where ours was all that they held. */
function withoutHook(text: string, event: HookName): string {
  const path = findOwnHook(text, event);
  if (!path) return text;
  const isAlone = (depth: number): boolean =>
    Object.keys(valueAt(text, path.slice(0, depth)) as object).length === 1;
  const depth = !isAlone(4) ? 5 : !isAlone(2) ? 3 : !isAlone(1) ? 2 : 1;
  return withoutHook(setAt(text, path.slice(0, depth)), event);
}

function readSettings(path: string): Result<string> {
  if (!existsSync(path)) return { ok: true, value: '{}\n' };
  const origin = userOrigin(path);
  const bytes = readBytes(path, origin);
  const data = bytes.ok ? readJson(bytes.value, origin) : bytes;
  if (!bytes.ok) return bytes;
  if (!data.ok) return data;
  if (!isObject(data.value)) return refuse(origin, '', 'must be an object');
  const { hooks = {} } = data.value;
  if (!isObject(hooks)) return refuse(origin, 'hooks', 'must be an object');
  const broken = Object.keys(HOOKED_TOOLS).find((event) => event in hooks && !Array.isArray(hooks[event]));
  if (broken) return refuse(origin, `hooks.${broken}`, 'must be a list');
  return { ok: true, value: new TextDecoder().decode(bytes.value) };
}

export interface HookChange {
  event: HookName;
  change: 'Added' | 'Updated' | 'Removed';
}

/** Makes the hooks for `events` run `command`, or without one removes them. It writes only if that changes something. */
export function setHooks(path: string, events: readonly HookName[], command?: string): Result<HookChange[]> {
  const read = readSettings(path);
  if (!read.ok) return read;
  let text = read.value;
  const changes: HookChange[] = [];
  for (const event of events) {
    const next = command === undefined ? withoutHook(text, event) : withHook(text, event, command);
    const change = command === undefined ? 'Removed' : findOwnHook(text, event) ? 'Updated' : 'Added';
    if (next !== text) changes.push({ event, change });
    text = next;
  }
  const written = changes.length ? writeAtomic(path, text, userOrigin(path)) : read;
  return written.ok ? { ok: true, value: changes } : written;
}
