import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import type { CitedFile, CitedLines, CitedState } from '../../core/report/cited-file.js';
import type { Report } from '../../core/report/report.js';
import { isSystemError } from '../files/file-fault.js';
import { homeFolderOf } from '../files/rounds.js';
import { openProject } from './project.js';
import { namedPathsOf, parseTarget, type Target } from './targets.js';

const MAX_FILE_BYTES = 10 * 2 ** 20;
const CONTEXT_LINES = 3;
const LEAST_LINES = 12;
const MOST_LINES = 200;
const LONGEST_LINE = 500;

const IMAGE_TYPES = new Map([
  ...['png', 'jpeg', 'gif', 'webp', 'avif'].map((type) => [`.${type}`, `image/${type}`] as const),
  ['.jpg', 'image/jpeg'],
  ['.svg', 'image/svg+xml'],
]);

/** Before a colon and a number, these are hosts with a port. */
const HOST = /^[^/]*\.(?:com|org|net|io|dev|app|ai|co|cloud|local|localhost|internal|test|example|svc)$/i;

type Found =
  | { state: 'text'; excerpt: CitedLines }
  | { state: 'image'; type: string; read: () => Buffer<ArrayBuffer> }
  | { state: Exclude<CitedState, 'text' | 'image'> };

export type FindCited = (cited: CitedFile) => Found;

const UNKNOWN = { state: 'unknown' } as const;
const MISSING = { state: 'missing' } as const;

function linesOf(path: string): string[] | undefined {
  const text = new TextDecoder().decode(readFileSync(path));
  return text.includes('\0') ? undefined : text.replace(/\r?\n$/, '').split(/\r?\n/);
}

function excerptOf(path: string, all: string[], cited: Target['lines']): Found {
  // A range that runs past the end still starts at a line that exists.
  if (cited.some(([from]) => from < 1 || from > all.length)) return MISSING;
  const firstLine = cited.length ? Math.max(1, Math.min(...cited.flat()) - CONTEXT_LINES) : 1;
  const lastLine = cited.length ? Math.max(...cited.flat()) + CONTEXT_LINES : MOST_LINES;
  const count = Math.min(Math.max(lastLine - firstLine + 1, LEAST_LINES), MOST_LINES);
  const lines = all
    .slice(firstLine - 1, firstLine - 1 + count)
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line));
  return { state: 'text', excerpt: { path, firstLine, lines, lineCount: all.length, cited } };
}

/** Finds the files that a report names, and no others. */
export function citedFilesOf(report: Report): FindCited {
  const project = openProject(homeFolderOf(report));
  const isNamed = namedPathsOf(report);
  let lastRead: { version: string; lines?: string[] } | undefined;

  /** Where the path may lead, the likeliest place first. As on GitHub, a leading slash may mean the root. */
  function placesOf(path: string, { from, isLink }: CitedFile): string[] {
    const file = report.markdown?.files.find(({ name }) => name === from);
    const folders = [project.root, join(project.home, dirname(file?.name ?? '.'))];
    if (!isLink) return folders.map((folder) => resolve(folder, path));
    return [...folders.reverse().map((folder) => resolve(folder, path)), join(project.root, path)];
  }

  /** Agents shorten `src/shop/cart.ts:42` to `cart.ts:42`, which is not an invented citation. */
  function findShortened({ path, lines }: Target): Found {
    const [only, ...others] = project.endingWith(path) ?? [];
    if (only) return others.length ? UNKNOWN : read(only, lines);
    const isFileName = /\.[a-z]\w*$/i.test(path) && !HOST.test(path) && !/^~|[\s:*{<$\\…]|\.\.\./.test(path);
    const isKnownAbsent = project.endingWith(path) !== undefined || path !== basename(path);
    return isFileName && isKnownAbsent ? MISSING : UNKNOWN;
  }

  function read(place: string, lines: Target['lines']): Found {
    const path = project.allowed(place);
    if (!path) return UNKNOWN;
    const { size, mtimeMs } = statSync(path);
    if (size > MAX_FILE_BYTES) return UNKNOWN;
    const type = IMAGE_TYPES.get(extname(path).toLowerCase());
    if (type && !lines.length) return { state: 'image', type, read: () => readFileSync(path) };
    // Citations of one file tend to come together.
    const version = `${mtimeMs} ${size} ${path}`;
    if (lastRead?.version !== version) lastRead = { version, lines: linesOf(path) };
    return lastRead.lines ? excerptOf(project.nameOf(path) ?? '', lastRead.lines, lines) : UNKNOWN;
  }

  function find(cited: CitedFile): Found {
    const target = parseTarget(cited);
    const places = placesOf(target.path, cited).filter((place) => project.nameOf(place) !== undefined);
    const place = places.find((candidate) => existsSync(candidate));
    // A path without a line may name a file that the plan is about to create.
    const mustExist = target.lines.length > 0 || (cited.isLink && IMAGE_TYPES.has(extname(target.path)));
    if (!places.length || !(place || mustExist) || !isNamed(target.path)) return UNKNOWN;
    if (place) return read(place, target.lines);
    return target.lines.length ? findShortened(target) : MISSING;
  }

  return (cited) => {
    try {
      return find(cited);
    } catch (error) {
      if (isSystemError(error)) return UNKNOWN;
      throw error;
    }
  };
}
