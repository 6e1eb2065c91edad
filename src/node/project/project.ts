import { execFileSync } from 'node:child_process';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';

/** The git work tree that holds a report, or else the report's folder. */
export interface Project {
  root: string;
  /** The folder that it was opened from, after symbolic links. */
  home: string;
  /** The path from the root with forward slashes, unless it lies outside. */
  nameOf: (path: string) => string | undefined;
  /** The real path of a regular file inside the project that git does not ignore. */
  allowed: (path: string) => string | undefined;
  /** The files whose path ends with `name`. Undefined where git cannot list them. */
  endingWith: (name: string) => string[] | undefined;
}

function workTreeOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : workTreeOf(dirname(folder));
}

function pathFrom(root: string, path: string): string | undefined {
  const steps = relative(root, path).split(sep);
  return steps[0] === '..' || isAbsolute(relative(root, path)) ? undefined : steps.join('/');
}

/** Tracked files, and others that are not ignored. If git fails, nothing is known to be safe to show. */
function listFiles(workTree: string): Set<string> | undefined {
  const args = ['-c', 'core.fsmonitor=false', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  try {
    const names = execFileSync('git', args, {
      cwd: workTree,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 2 ** 28,
    });
    // A repository inside this one is listed as a folder.
    return new Set(names.split(/\/?\0/));
  } catch {
    return undefined;
  }
}

/** Git is run when a file is first asked for, and its answer is kept. */
export function openProject(folder: string): Project {
  const home = realpathSync.native(folder);
  const root = workTreeOf(home) ?? home;
  const listings = new Map<string, Set<string> | undefined>();
  let byBaseName: Map<string, string[]> | undefined;

  function filesOf(workTree: string): Set<string> | undefined {
    if (!listings.has(workTree)) listings.set(workTree, listFiles(workTree));
    return listings.get(workTree);
  }

  /** A submodule or nested repository has its own rules, and may itself be ignored. */
  function isListed(path: string): boolean {
    const workTree = path === root ? undefined : workTreeOf(dirname(path));
    return (
      !workTree || (Boolean(filesOf(workTree)?.has(pathFrom(workTree, path) ?? '')) && isListed(workTree))
    );
  }

  function allowed(path: string): string | undefined {
    if (!existsSync(path)) return undefined;
    const real = realpathSync.native(path);
    const name = pathFrom(root, real);
    const isSafe = name !== undefined && !/(?:^|\/)\.git(?:\/|$)/i.test(name);
    return isSafe && statSync(real).isFile() && isListed(real) ? real : undefined;
  }

  function endingWith(name: string): string[] | undefined {
    const files = workTreeOf(root) && filesOf(root);
    if (!files) return undefined;
    if (!byBaseName) {
      byBaseName = new Map();
      for (const file of files)
        if (!byBaseName.get(basename(file))?.push(file)) byBaseName.set(basename(file), [file]);
    }
    const matches = byBaseName.get(basename(name))?.filter((file) => `/${file}`.endsWith(`/${name}`));
    return (matches ?? []).map((file) => join(root, file));
  }

  return { root, home, nameOf: (path) => pathFrom(root, path), allowed, endingWith };
}
