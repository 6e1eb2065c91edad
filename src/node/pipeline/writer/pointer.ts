import { resolve } from 'node:path';
import { validate } from '../../../core/generated/writer-pointer.validate.js';
import { fault, quoteValue, type Issue } from '../../../core/json/issue.js';
import { parseChecked, readText } from '../input-files.js';
import type { Run } from '../manifest.js';
import type { WriterFiles } from './files.js';
import { bullets, fencedJson } from './markdown.js';
import { fenced } from '../../../core/outline/markdown-text.js';

/** The pointer record as the prompt shows it: in Markdown if the roster names a Markdown file, else in JSON. */
export function pointerSample({ narrative, pointer, audit }: WriterFiles): string {
  if (pointer.path.endsWith('.md'))
    return fenced(
      bullets([`Narrative: ${narrative.artifactPath}`, `Audit: ${audit.artifactPath}`]),
      'markdown',
    );
  return fencedJson({ narrativePath: narrative.artifactPath, auditPath: audit.artifactPath });
}

/** A pointer record must exist, and point at this run's narrative. */
export function pointerIssues({ root }: Run, { narrative, pointer }: WriterFiles): Issue[] {
  const text = readText(pointer.path, pointer);
  if (!text.ok) return text.issues;
  if (!text.value.trimStart().startsWith('{')) {
    const namesIt = text.value.includes(narrative.artifactPath);
    return namesIt ? [] : [fault(pointer, '', `must name the narrative, ${narrative.artifactPath}`)];
  }
  const record = parseChecked(text.value, validate, pointer);
  if (!record.ok) return record.issues;
  const { narrativePath } = record.value;
  if (resolve(root, narrativePath) === narrative.path) return [];
  return [
    fault(pointer, 'narrativePath', `must be ${narrative.artifactPath}, but is ${quoteValue(narrativePath)}`),
  ];
}
