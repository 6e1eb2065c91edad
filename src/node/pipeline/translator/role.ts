import { existsSync } from 'node:fs';
import { refuse, type Issue, type Result } from '../../../core/json/issue.js';
import { translationPathOf } from '../../../core/report/file-names.js';
import type { Report } from '../../../core/report/report.js';
import { writeRunFile } from '../../files/write.js';
import { LEAD } from '../decisions/ledger.js';
import { TRANSLATOR, type Invocation } from '../dispatch/invocations.js';
import type { Request, Role, RoleFiles, RolePrompt } from '../dispatch/role.js';
import { wantedLanguage } from '../finalize/wanted-translation.js';
import { readText } from '../input-files.js';
import { fileInRun, recordFileOf, runFile, runTag, RUNTIME, type Run } from '../manifest.js';
import { readRecord } from '../read-record.js';
import { blocks, bullets, fencedJson } from '../writer/markdown.js';
import { translatorInstruction, translatorPrompt } from './prompt.js';
import { beginTranslation, usableTranslation } from './sidecar.js';

function subjectOf(run: Run): Result<{ report: Report; lang: string }> {
  const file = recordFileOf(run);
  if (!existsSync(file.path))
    return refuse(file, '', 'does not exist yet; "finalize" publishes it, and then runs the translator');
  const report = readRecord(file.path);
  if (!report.ok) return report;
  const lang = wantedLanguage(report.value);
  return lang
    ? { ok: true, value: { report: report.value, lang } }
    : refuse(file, '', 'is already in its language');
}

function filesOf(run: Run): Result<RoleFiles> {
  const subject = subjectOf(run);
  if (!subject.ok) return subject;
  const { report, lang } = subject.value;
  const tag = runTag(run);
  return {
    ok: true,
    value: {
      result: fileInRun(run, `worker-results/translator-translations-${tag}.md`, TRANSLATOR),
      workerResult: fileInRun(run, `worker-results/translator-worker-${tag}.md`, TRANSLATOR),
      completion: runFile(run, translationPathOf(report.path, lang), TRANSLATOR),
      prompt: fileInRun(run, `prompts/translator-worker-prompt-${tag}.md`, RUNTIME),
    },
  };
}

function promptOf(run: Run, { instructionPath }: Request): Result<RolePrompt> {
  const subject = subjectOf(run);
  if (!subject.ok) return subject;
  const { report, lang } = subject.value;
  const usual = fileInRun(run, `state/translator-instructions-${runTag(run)}.md`, LEAD);
  const file = instructionPath === undefined ? usual : runFile(run, instructionPath, LEAD);
  if (file.path === usual.path && !existsSync(file.path)) {
    const written = writeRunFile(file, translatorInstruction(report, lang));
    if (!written.ok) return written;
  }
  const instruction = readText(file.path, file);
  if (!instruction.ok) return instruction;
  return {
    ok: true,
    value: { text: translatorPrompt(report, lang, instruction.value), instructionPath: file.artifactPath },
  };
}

function begin(run: Run): Result<Record<string, string>> {
  const subject = subjectOf(run);
  return subject.ok ? beginTranslation(subject.value.report, subject.value.lang) : subject;
}

/** The translator writes only the sidecar. Its result and audit files are written here, from that. */
async function collect(run: Run, invocation: Invocation): Promise<Result<Issue[]>> {
  const subject = subjectOf(run);
  if (!subject.ok) return subject;
  const { report, lang } = subject.value;
  const translation = usableTranslation(report, lang);
  if (!translation.ok) return translation;
  const { texts, missing, outdated } = translation.value;
  const result = blocks(`# Translations (${lang})`, fencedJson(Object.fromEntries(texts)));
  const audit = blocks(
    '# Translator audit',
    bullets([
      `Invocation: ${invocation.invocationId}`,
      `Prompt: ${invocation.promptPath}`,
      `Record: ${recordFileOf(run).artifactPath}`,
      `Sidecar: ${invocation.completionPath}`,
      `Result: ${invocation.resultPath}`,
      `Fields: ${texts.size} translated, ${missing.length} missing, ${outdated.length} outdated`,
    ]),
  );
  const first = writeRunFile(runFile(run, invocation.resultPath, TRANSLATOR), `${result}\n`);
  const second = first.ok
    ? writeRunFile(runFile(run, invocation.workerResultPath, TRANSLATOR), `${audit}\n`)
    : first;
  return second.ok ? { ok: true, value: [] } : second;
}

export const TRANSLATOR_ROLE: Role = { filesOf, promptOf, begin, collect };
