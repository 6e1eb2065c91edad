import { setFlagsFromString } from 'node:v8';
import type { Result } from '../../../core/json/issue.js';
import { readText } from '../input-files.js';
import type { RunFile } from '../manifest.js';
import { parseNarrative, type Narrative } from './parse.js';

const LARGE_CHARACTERS = 2_000_000;

export function readNarrative(file: RunFile): Result<Narrative> {
  const text = readText(file.path, file);
  if (!text.ok) return text;
  // V8 lets the heap grow to several times what is in use. Collecting sooner saves a large run 40% of its memory.
  if (text.value.length > LARGE_CHARACTERS) setFlagsFromString('--heap-growing-percent=20');
  return parseNarrative(text.value, file);
}
