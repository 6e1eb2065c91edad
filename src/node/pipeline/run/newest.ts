import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { childOf, textOf } from '../../../core/json/json-value.js';
import { isFolder, readJsonFile } from '../../files/read.js';

const inside = (folder: string): string[] =>
  isFolder(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];

/** The manifest that `run init` made last under a project root, or why none can stand in for the flag. */
export function newestManifest(root: string): { path: string } | { reason: string } {
  const manifests = inside(join(root, 'runs'))
    .flatMap((folder) => inside(join(folder, 'manifests')))
    .filter((path) => /run-manifest-[^\\/]*\.json$/.test(path))
    .map((path) => ({ path, data: readJsonFile(path, { owner: '', artifactPath: path }) }));
  const runs = manifests.map(({ path, data }) => {
    const [taskKey, createdAt] = ['taskKey', 'createdAt'].map((key) =>
      textOf(data.ok && childOf(data.value, key)),
    );
    return { path, taskKey, createdAt };
  });
  // A guess could make a command change the wrong run.
  const unknown = runs.find(({ createdAt }) => !createdAt);
  if (unknown) return { reason: `${unknown.path} does not say when it was made` };
  if (new Set(runs.map(({ taskKey }) => taskKey)).size > 1)
    return { reason: 'the runs here are of several tasks' };
  const [newest] = runs.sort(
    (one, other) => Date.parse(other.createdAt ?? '') - Date.parse(one.createdAt ?? ''),
  );
  return newest ?? { reason: 'there is no run here; "run init" starts one' };
}
