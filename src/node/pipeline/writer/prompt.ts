import { readHead } from '../../files/read.js';
import type { Issue } from '../../../core/json/issue.js';
import { fileOf, type PathKey, type Run, type RunFile } from '../manifest.js';
import type { WriterFiles } from './files.js';
import { blocks } from './markdown.js';
import { pointerSample } from './pointer.js';

export interface PromptBody {
  body: string;
  /** What `## Output` says about the narrative. */
  howToWrite: string;
  /** A copy of the narrative as it is now, if there is one. */
  before?: RunFile;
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

/** The lead's instruction may not supply this section, since completion needs each file that it names. */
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

/** Frames a body with the anchors and `## Output`. `history` is where the prompt will be kept. */
export function framePrompt(
  run: Run,
  files: WriterFiles,
  history: RunFile,
  { body, howToWrite }: PromptBody,
): string {
  return `${blocks(anchorsOf(run, files, history), body, outputOf(files, howToWrite))}\n`;
}
