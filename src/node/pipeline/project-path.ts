import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { quoteValue, refuse, type Origin, type Result } from '../../core/json/issue.js';

/** Where a path really leads, even if its end does not exist yet. A dangling link leads to its target. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || dirname(path) === path) throw error;
    const here = join(realPathOf(dirname(path)), basename(path));
    const isLink = lstatSync(here, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? realPathOf(resolve(dirname(here), readlinkSync(here))) : here;
  }
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** A path as records, prompts and messages give it: from the project root, with forward slashes. */
export function projectPath(root: string, path: string): string {
  return relative(root, resolve(root, path)).split(sep).join('/');
}

/** The absolute form of a path that a data file gives, unless it leads out of the (real) project root. */
export function resolveInside(root: string, path: string, origin: Origin, fieldPath: string): Result<string> {
  const absolute = resolve(root, path);
  try {
    if (isInside(root, realPathOf(absolute))) return { ok: true, value: absolute };
  } catch (error) {
    return refuse(origin, fieldPath, `${quoteValue(path)} cannot be followed: ${(error as Error).message}`);
  }
  const how = isInside(root, absolute) ? ' through a symbolic link' : '';
  return refuse(origin, fieldPath, `${quoteValue(path)} leads out of the project root${how}`);
}
