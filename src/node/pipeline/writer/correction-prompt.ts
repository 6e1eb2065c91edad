import { refuse, type Result } from '../../../core/json/issue.js';
import { REPORT_WRITER } from '../../../core/report/owners.js';
import { checkCorrections } from '../corrections/check.js';
import type { OpenLedger } from '../corrections/ledger.js';
import type { Rewrite } from '../corrections/operations.js';
import { runFile, runFlagsOf, type RunFile } from '../manifest.js';
import { constraintAt } from '../narrative/field-schema.js';
import { ownCommand } from '../shell-command.js';
import { blocks, bullets, fencedJson } from './markdown.js';
import { fenced } from '../../../core/outline/markdown-text.js';
import { missingAnchors, type PromptBody } from './prompt.js';

/** Where the writer puts its values: beside the ledger. */
export function resultsFileOf({ run, file }: OpenLedger): RunFile {
  return runFile(run, `${file.path.replace(/\.json$/, '')}.rewrite-results.json`, REPORT_WRITER);
}

function rewriteSection({ entry, steps, current }: Rewrite): string {
  const { id, path, rule = '', context, evidenceRefs = [] } = entry;
  return blocks(
    `### ${id}: \`${path}\``,
    blocks('Rule:', fenced(rule)),
    context && blocks('Context:', fenced(context)),
    evidenceRefs.length > 0 && blocks('Evidence:', fenced(evidenceRefs.join('\n'))),
    current === undefined ? 'The field is missing now.' : blocks('Current value:', fencedJson(current)),
    blocks('Schema constraint:', fenced(JSON.stringify(constraintAt(steps)), 'json')),
  );
}

/** The prompt for a ledger's rewrites alone. */
export function correctionPrompt(ledger: OpenLedger): Result<PromptBody> {
  const { run, file, base } = ledger;
  const check = checkCorrections(ledger);
  const issues = [...(check.ok ? [] : check.issues), ...missingAnchors(run)];
  if (issues.length > 0) return { ok: false, issues };
  if (check.mechanical)
    return refuse(file, 'corrections', 'holds no rewrite, so no writer is needed; use "corrections apply"');

  const results = resultsFileOf(ledger);
  const replacements = Object.fromEntries(check.pending.map(({ entry }) => [entry.id, '<the new value>']));
  const apply = [
    'corrections',
    'apply',
    ...runFlagsOf(run),
    '--corrections',
    file.path,
    '--rewrite-results',
    results.path,
  ];
  const body = blocks(
    '## Corrections',
    'Write a new value for each field below, and nothing else. All that you need is here: do not read the whole packet, or write the narrative again.',
    bullets([`Base narrative: ${base.file.artifactPath}`, `Base narrative SHA-256: ${base.sha256}`]),
    ...check.pending.map(rewriteSection),
    '### Replacement file',
    `Write ${results.artifactPath}, with a JSON value for exactly these ids:`,
    fencedJson({ baseNarrativeSha256: base.sha256, replacements }),
    'Then run this. If it lists defects, fix your values and run it again.',
    fenced(ownCommand(apply), 'sh'),
  );
  return {
    ok: true,
    value: { body, howToWrite: 'The command above writes it; do not edit it yourself.', before: base.file },
  };
}
