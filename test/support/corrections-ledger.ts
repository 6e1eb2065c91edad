import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseNarrative } from '../../src/node/pipeline/narrative/parse.js';
import { childPath } from '../../src/core/json/field-path.js';

function* sentencesIn(value, path = '') {
  if (typeof value === 'string' && value.split(' ').length > 5) yield { path, current: value };
  if (typeof value !== 'object' || value === null) return;
  for (const [key, child] of Object.entries(value))
    yield* sentencesIn(child, childPath(path, Array.isArray(value) ? Number(key) : key));
}

/**
 * Writes a ledger of `count` replacements, spread over the narrative of the run in `folder` (which holds
 * `run-manifest.json`), and the copy that it is based on. Gives the ledger's path.
 */
export function writeCorrectionsLedger(folder, count) {
  const { reportNarrativePath } = JSON.parse(readFileSync(join(folder, 'run-manifest.json'), 'utf8'));
  const baseNarrativePath = 'base-narrative.md';
  copyFileSync(join(folder, reportNarrativePath), join(folder, baseNarrativePath));
  const text = readFileSync(join(folder, baseNarrativePath), 'utf8');
  const { values } = parseNarrative(text, { owner: 'report-writer', artifactPath: baseNarrativePath }).value;
  const sentences = [...sentencesIn(values)];
  if (sentences.length < count) throw new Error(`the narrative has only ${sentences.length} sentences`);

  const corrections = Array.from({ length: count }, (_, index) => {
    const { path, current } = sentences[Math.floor((index * sentences.length) / count)];
    return { id: `K-${index + 1}`, op: 'replace', path, current, replacement: `Corrected: ${current}` };
  });
  const path = join(folder, `corrections-${count}.json`);
  writeFileSync(path, JSON.stringify({ baseNarrativePath, corrections }, null, 2));
  return path;
}
