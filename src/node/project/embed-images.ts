import type { Report } from '../../core/report/report.js';
import { isSystemError } from '../files/file-fault.js';
import { citedFilesOf, type FindCited } from './cited-files.js';

/** For one page. An image counts each time that it is shown. */
const MAX_EMBEDDED_BYTES = 50 * 2 ** 20;

/** The `embedImage` option of a page: the project's images as data URLs. It reads nothing until one is asked for. */
export function imageEmbedder(report: Report): (src: string, file?: string) => string | undefined {
  let find: FindCited | undefined;
  let room = MAX_EMBEDDED_BYTES;
  return (target, from) => {
    try {
      const found = (find ??= citedFilesOf(report))({ target, from, isLink: true });
      if (found.state !== 'image') return undefined;
      const bytes = found.read();
      if (bytes.length > room) return undefined;
      room -= bytes.length;
      return `data:${found.type};base64,${bytes.toString('base64')}`;
    } catch (error) {
      if (isSystemError(error)) return undefined;
      throw error;
    }
  };
}
