import narrative from '../../../../schemas/narrative.schema.json' with { type: 'json' };
import blocks from '../../../../schemas/report-blocks.schema.json' with { type: 'json' };
import type { PathStep } from '../../../core/json/field-path.js';
import { childOf, isObject, textOf, type JsonObject } from '../../../core/json/json-value.js';

export const NARRATIVE_SCHEMA = narrative;

/** Every `$ref` of the two schemas names one of the blocks' definitions. */
function follow(schema: unknown): unknown {
  const name = textOf(childOf(schema, '$ref')).split('/').at(-1);
  return name ? follow(childOf(blocks.definitions, name)) : schema;
}

function schemaAt(steps: readonly PathStep[]): unknown {
  return steps.reduce<unknown>(
    (schema, step) =>
      follow(
        typeof step === 'number' ? childOf(schema, 'items') : childOf(childOf(schema, 'properties'), step),
      ),
    narrative,
  );
}

/** The JSON types that a field takes; none when the schema leaves it open. */
export function typesAt(steps: readonly PathStep[]): ReadonlySet<unknown> {
  return new Set([childOf(schemaAt(steps), 'type') ?? []].flat());
}

function inline(schema: unknown): unknown {
  const target = follow(schema);
  if (!isObject(target)) return target;
  return Object.fromEntries(Object.entries(target).map(([key, value]) => [key, inline(value)]));
}

/** A field's schema with no `$ref` left in it, for a writer that has nothing else to look at. */
export function constraintAt(steps: readonly PathStep[]): JsonObject {
  return (inline(schemaAt(steps)) ?? {}) as JsonObject;
}
