import { readReport } from '../../files/read-report.js';
import { readJsonFile } from '../../files/read.js';
import { saveSidecar, sidecarPathFor } from '../../files/sidecar-file.js';
import { fault } from '../../report/issue.js';
import { responseModelOf } from '../../response/model.js';
import { userOrigin } from '../../response/read-sidecar.js';
import { respond } from '../../response/respond.js';
import type { Loss } from '../../response/server-protocol.js';
import { print, printText, tellIssues, valueOrTell } from '../output.js';
import { readStandardInput } from '../standard-input.js';

interface Options {
  answers: string;
  createdAt?: Date;
  stdout?: boolean;
  force?: boolean;
}

function describeLoss(loss: Loss): string {
  const cause =
    loss.kind === 'blocks' ? `holds ${loss.headings.join(', ')}, which would disappear` : 'does not parse';
  return `the sidecar already there ${cause}; pass --force to replace it (a copy is kept under .history)`;
}

export async function respondTo(path: string, options: Options): Promise<void> {
  const report = valueOrTell(readReport(path));
  if (!report) return;

  const piped = options.answers === '-';
  const origin = userOrigin(piped ? 'standard input' : options.answers);
  const answers = piped ? await readStandardInput(origin) : readJsonFile(options.answers, origin);
  const createdAt = options.createdAt ?? new Date();
  const response = valueOrTell(
    answers.ok ? respond(responseModelOf(report), answers.value, createdAt, origin) : answers,
  );
  if (!response) return;
  tellIssues(response.warnings);

  if (options.stdout) {
    printText(response.text);
    return;
  }
  const saved = valueOrTell(saveSidecar(sidecarPathFor(report), response.sidecar, options.force ?? false));
  if (saved?.loss) tellIssues([fault(userOrigin(saved.path), '', describeLoss(saved.loss))]);
  else if (saved) print(saved.path);
}
