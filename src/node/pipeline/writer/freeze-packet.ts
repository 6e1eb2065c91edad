import { dirname, join } from 'node:path';
import type { Result } from '../../../core/json/issue.js';
import { jsonText } from '../input-files.js';
import { runFile, runTag, RUNTIME, type Run, type RunFile } from '../manifest.js';
import { writeRunFile } from '../../files/write.js';
import { blocks, bullets } from './markdown.js';
import { fenced } from '../../../core/outline/markdown-text.js';
import type { Packet, Source } from './packet.js';

function sourceSection({ label, owner, path = 'built in', value }: Source): string {
  return blocks(`### ${label}`, bullets([`Owner: ${owner}`, `Path: ${path}`]), fenced(value));
}

function readingFormOf({ taskKey, taskType, seq, authoringContract: contract, sources }: Packet): string {
  return blocks(
    '# Report Synthesis Packet',
    bullets([`Task: ${taskKey}`, `Run: ${taskType} ${seq}`]),
    '## Authoring Contract',
    `Result path: ${contract.resultPath}`,
    blocks('### Narrative format', bullets(contract.narrativeFormat)),
    blocks('### Writing instructions', bullets(contract.writingInstructions)),
    blocks('### Runtime-owned content', bullets(contract.runtimeOwnedContent)),
    blocks('### Validation rules', bullets(contract.validationRules)),
    '## Sources',
    'These are for reading. Each file stays with its owner.',
    ...sources.map(sourceSection),
  );
}

/** Writes the packet and its reading form beside the narrative. Gives the reading form. */
export function freezePacket(run: Run, narrative: RunFile, packet: Packet): Result<RunFile> {
  const stem = join(dirname(narrative.path), `report-synthesis-packet-${runTag(run)}`);
  const readingForm = runFile(run, `${stem}.md`, RUNTIME);
  const frozen = writeRunFile(runFile(run, `${stem}.json`, RUNTIME), jsonText(packet));
  const written = frozen.ok ? writeRunFile(readingForm, `${readingFormOf(packet)}\n`) : frozen;
  return written.ok ? { ok: true, value: readingForm } : written;
}
