import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { readHead } from '../../files/read.js';
import type { Issue, Result } from '../../../core/json/issue.js';
import { readText } from '../input-files.js';
import { fileOf, runFile, RUNTIME, type PathKey, type Run, type RunFile } from '../manifest.js';
import { writeRunFile } from '../../files/write.js';
import { fileInRun, runTag, type WriterFiles } from './files.js';
import { blocks } from './markdown.js';
import { pointerSample } from './pointer.js';

export interface Prompt {
  text: string;
  /** Where it is kept. */
  history: RunFile;
  files: WriterFiles;
}

function anchorsOf(run: Run, files: WriterFiles, history: RunFile): string {
  const named = (key: PathKey): string => fileOf(run, key)?.artifactPath ?? '(none)';
  const anchors = [
    ['Project Root', run.root],
    ['Prompt History Path', history.artifactPath],
    ['Result Path', files.narrative.artifactPath],
    ['Worker Result Path', files.pointer.artifactPath],
    ['Worker Preamble Path', named('workerPreamblePath')],
    ['Worker Error Contract Path', named('workerErrorContractPath')],
    ['Errors log path', named('errorsLogPath')],
    ['Errors sidecar path', named('errorsSidecarPath')],
    ['Audit sidecar path', files.audit.artifactPath],
  ];
  return anchors.map(([name, path]) => `**${name}:** ${path}`).join('\n');
}

/** The files that the anchors send the writer to read must be there. */
export function missingAnchors(run: Run): Issue[] {
  return [fileOf(run, 'workerPreamblePath'), fileOf(run, 'workerErrorContractPath')].flatMap((file) => {
    const head = file && readHead(file.path, file);
    return head?.ok === false ? head.issues : [];
  });
}

/** Always ours, since completion needs each file that it names. `howToWrite` is about the narrative. */
function outputOf(files: WriterFiles, howToWrite: string): string {
  const { narrative, pointer, audit } = files;
  return blocks(
    '## Output',
    'Paths are relative to the project root. Change no other file of the run.',
    `1. The narrative, at **Result Path:** ${narrative.artifactPath}. ${howToWrite}`,
    `2. The reading audit, at **Audit sidecar path:** ${audit.artifactPath}. List in Markdown what you read, and what you could not.`,
    `3. Last, the pointer record, at **Worker Result Path:** ${pointer.artifactPath}. You are not done without it:`,
    pointerSample(files),
  );
}

/** Frames a body with the anchors and `## Output`, and keeps the prompt. An earlier, different one stays. */
export function issuePrompt(run: Run, files: WriterFiles, body: string, howToWrite: string): Result<Prompt> {
  const { path } =
    fileOf(run, 'promptHistoryPath') ??
    fileInRun(run, `prompts/report-writer-prompt-${runTag(run)}.md`, RUNTIME);
  const extension = extname(path);
  const stem = path.slice(0, path.length - extension.length);
  for (let attempt = 1; ; attempt++) {
    const history = runFile(run, attempt === 1 ? path : `${stem}-a${attempt}${extension}`, RUNTIME);
    const text = `${blocks(anchorsOf(run, files, history), body, outputOf(files, howToWrite))}\n`;
    const earlier = existsSync(history.path) ? readText(history.path, history) : undefined;
    if (earlier && !(earlier.ok && earlier.value === text)) continue;
    const written = writeRunFile(history, text);
    return written.ok ? { ok: true, value: { text, history, files } } : written;
  }
}
