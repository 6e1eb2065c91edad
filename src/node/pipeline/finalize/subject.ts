import { checkRecord } from '../../../core/report/checks.js';
import { fault, hasError, quoteValue, type Issue, type Result } from '../../../core/json/issue.js';
import type { Report } from '../../../core/report/load.js';
import { recordOrigin } from '../../../core/report/owners.js';
import type { Assembly } from '../assembly/assemble.js';
import { readRecord } from '../read-record.js';
import type { Run } from '../manifest.js';

function* identityFaults({ manifest, manifestFile, seq }: Run, report: Report): Iterable<Issue> {
  const pairs = [
    ['reportContractVersion', manifest.reportContractVersion, report.record.schemaVersion],
    ['taskKey', manifest.taskKey, report.taskKey],
    ['taskType', manifest.taskType, report.taskType],
    ['seq', seq, report.seq],
  ] as const;
  for (const [key, given, found] of pairs) {
    if (given !== found)
      yield fault(manifestFile, key, `is ${quoteValue(given)}, but the record's is ${quoteValue(found)}`);
  }
}

/** What is being finalized. However many steps ask, the record is assembled, read and checked once. */
export class Subject {
  #assembly?: Promise<Assembly>;
  #report?: Result<Report>;
  #issues?: Promise<Issue[]>;

  constructor(
    readonly recordPath: string,
    readonly run?: Run,
  ) {}

  get assembles(): boolean {
    return this.run?.manifest.reportContractVersion === '3.0';
  }

  /** What the inputs give as they are now. None for a record that is not ours to assemble. */
  async assembly(): Promise<Assembly | undefined> {
    const { run } = this;
    if (!run || !this.assembles) return undefined;
    this.#assembly ??= Promise.all([import('../assembly/assemble.js'), import('../assembly/inputs.js')]).then(
      ([{ assemble }, { readInputs }]) => assemble(readInputs(run)),
    );
    return this.#assembly;
  }

  /** The record on disk. */
  report(): Result<Report> {
    return (this.#report ??= readRecord(this.recordPath));
  }

  /** The file has been replaced: by `report`, or perhaps by a program that is not ours. */
  replaced(report?: Report): void {
    this.#report = report && { ok: true, value: report };
    this.#issues = undefined;
  }

  /** The record on disk is not what the inputs give. */
  async isStale(): Promise<boolean> {
    const assembly = await this.assembly();
    const report = this.report();
    return assembly !== undefined && report.ok && report.value.sha256 !== assembly.record?.report.sha256;
  }

  /** Everything that is wrong with the record or with its inputs. */
  issues(): Promise<Issue[]> {
    return (this.#issues ??= this.#check());
  }

  /** The record, if nothing is wrong with it. */
  async soundReport(): Promise<Report | undefined> {
    const report = this.report();
    return report.ok && !hasError(await this.issues()) ? report.value : undefined;
  }

  async #check(): Promise<Issue[]> {
    const assembly = await this.assembly();
    if (assembly && !assembly.record) return assembly.issues;
    const report = this.report();
    if (!report.ok) return report.issues;
    if (assembly && !(await this.isStale())) return assembly.issues;

    const reason = "is not what the run's inputs give now; the step project-activity assembles it again";
    return [
      ...(assembly ? [fault(recordOrigin(this.recordPath), '', reason)] : []),
      ...(this.run ? identityFaults(this.run, report.value) : []),
      ...checkRecord(report.value.record, this.recordPath),
    ];
  }
}
