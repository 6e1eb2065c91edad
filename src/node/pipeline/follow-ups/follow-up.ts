import { dump } from 'js-yaml';
import { isObject, listOf, textOf, type JsonObject } from '../../../core/json/json-value.js';
import type { Report } from '../../../core/report/load.js';
import { rowsOf } from '../../../core/report/rows.js';
import { asInline } from '../../../core/sidecar/text.js';

export interface FollowUp {
  id: string;
  /** On one line. A row without a title goes by its description, or else by its id. */
  title: string;
  row: JsonObject;
}

export function followUpsOf({ record }: Report): FollowUp[] {
  return listOf(record.followUpTasks).map((item, index) => {
    const row = isObject(item) ? item : { description: item };
    const id = textOf(row.id) || `FU-${index + 1}`;
    const title = [row.title, row.description, row.text].map((text) => asInline(textOf(text))).find(Boolean);
    return { id, title: title ?? id, row };
  });
}

/** The new task has no report to look an id up in, so the brief quotes what each citation says. */
function evidenceLines({ record }: Report, refs: unknown[]): string[] {
  const { byId, resolve } = rowsOf(record);
  return refs.map(textOf).map((ref) => {
    const row = byId.get(resolve(ref) ?? '')?.value ?? {};
    const said = asInline(textOf(row.evidence ?? row.statement ?? row.text ?? row.risk ?? row.action));
    const source = asInline(textOf(row.source));
    return `- ${asInline(ref)}${said && `: ${said}`}${source && ` (${source})`}`;
  });
}

/** The brief of a follow-up task. It holds every field of the row. */
export function briefOf(report: Report, recordPath: string, { id, title, row }: FollowUp): string {
  const { id: rowId, title: rowTitle, description, evidenceRefs, ...others } = row;
  const prose = textOf(description);
  const facts = {
    followUpOf: { taskKey: report.taskKey, record: recordPath, id },
    ...others,
    ...(!prose && description ? { description } : {}),
  };
  const evidence = evidenceLines(report, [evidenceRefs ?? []].flat());
  const parts = [`---\n${dump(facts, { lineWidth: -1 })}---`, `# ${title}`, prose.trim()];
  if (evidence.length) parts.push('## Evidence', evidence.join('\n'));
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
