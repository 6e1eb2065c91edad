import type { Result } from '../../../core/json/issue.js';
import { readText } from '../input-files.js';
import type { RunFile } from '../manifest.js';
import { parseNarrative, type Narrative } from './parse.js';

export function readNarrative(file: RunFile): Result<Narrative> {
  const text = readText(file.path, file);
  return text.ok ? parseNarrative(text.value, file) : text;
}
