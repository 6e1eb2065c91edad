import type { Issue } from '../../../core/json/issue.js';
import type { Report } from '../../../core/report/load.js';
import type { Translation } from '../../../core/report/translation.js';
import type { Run } from '../manifest.js';
import type { Worker } from '../dispatch/process.js';
import type { StepName, StepResult } from './step.js';
import type { Subject } from './subject.js';

interface PageOptions {
  translation?: Translation;
  previousPage: (recordPath: string) => string;
  issues?: readonly Issue[];
  stale: boolean;
  embedImage: (src: string, file?: string) => string | undefined;
}

export interface FinalizeOptions {
  only?: readonly StepName[];
  translator?: Worker;
  force?: boolean;
  renderHtmlPieces: (report: Report, options: PageOptions) => Iterable<string>;
  onStart?: (name: StepName) => void;
  onEnd?: (result: StepResult) => void;
}

/** What every step is given. */
export interface Job {
  subject: Subject;
  options: FinalizeOptions;
}

/** The same, for a step that needs a run manifest. */
export interface RunJob extends Job {
  run: Run;
}
