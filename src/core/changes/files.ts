// Compares two rounds of a Markdown review, file by file.
import type { MarkdownFile, MarkdownPlan } from '../markdown/plan.js';
import { classify, matchBlocks, renamesIn, type TextChanges, type Version } from './blocks.js';
import type { Renames } from './renames.js';

export interface FileChanges extends TextChanges {
  /** Its name in the previous round, unless it is new. */
  oldName?: string;
  /** The keys of the front matter that differ, with their earlier values. A new key had the value `''`. */
  facts: Map<string, string>;
}

export interface PlanChanges {
  /** By the file's name in this round. */
  files: Map<string, FileChanges>;
  removedFiles: MarkdownFile[];
  renames: Renames;
}

const versionOf = (file?: MarkdownFile): Version => ({
  lines: file?.text.split('\n') ?? [],
  blocks: file?.blocks ?? [],
});

function changedFacts(oldFile: MarkdownFile | undefined, file: MarkdownFile): Map<string, string> {
  const factsOf = (of?: MarkdownFile): Map<string, string> =>
    new Map(of?.frontMatter?.facts.map(({ key, value }) => [key, value]));
  const [before, after] = [factsOf(oldFile), factsOf(file)];
  const keys = [...before.keys(), ...after.keys()].filter((key) => before.get(key) !== after.get(key));
  return new Map(keys.map((key) => [key, before.get(key) ?? '']));
}

/** Files are matched by name. A review's only file is the same file under any name. */
export function comparePlans(previous: MarkdownPlan, current: MarkdownPlan): PlanChanges {
  const isSingle = previous.files.length === 1 && current.files.length === 1;
  const files = new Map(
    current.files.map((file) => {
      const oldFile = previous.files.find(({ name }) => isSingle || name === file.name);
      return [
        file.name,
        {
          oldName: oldFile?.name,
          facts: changedFacts(oldFile, file),
          ...matchBlocks(versionOf(oldFile), versionOf(file)),
        },
      ];
    }),
  );
  const compared = [...files.values()];
  const renames = new Map(compared.flatMap(({ changes }) => renamesIn(changes)));
  for (const each of compared) classify(each, renames);
  return {
    files,
    renames,
    removedFiles: previous.files.filter((file) => !compared.some(({ oldName }) => oldName === file.name)),
  };
}
