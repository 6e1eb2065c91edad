import { get } from '../live/requests.js';
import type { PageContext } from '../navigation/page-context.js';

/** A grammar or a layout can take unbounded time on some input, and the jobs behind it must not wait for ever. */
const TIME_LIMIT_MS = 15_000;

/** Sends `text` to the worker that is made of these scripts, and gives its answer. */
export type RunWorker = <Answer>(scripts: string[], text: string) => Promise<Answer>;

function unpack(base64: string): Response {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
}

/** Scripts come from the end of the page if it carries them, and else from workers/ under `baseUrl`. */
export function workerRunner({ signal, complete }: PageContext, baseUrl = ''): RunWorker {
  const workers = new Map<string, Worker>();
  const queues = new Map<string, Promise<unknown>>();
  signal.addEventListener('abort', () => workers.forEach((worker) => worker.terminate()));

  async function load(name: string): Promise<Blob> {
    // A served page carries none, so its first screen need not wait for its end.
    if (!baseUrl && document.readyState === 'loading') await complete;
    const packed = document.getElementById(`worker:${name}`)?.textContent;
    const response = packed
      ? unpack(packed)
      : await get(`${baseUrl}workers/${name}.js`).catch(() => undefined);
    if (!response?.ok) throw new Error(`${name}.js could not be loaded.`);
    return response.blob();
  }

  async function run<Answer>(key: string, scripts: string[], text: string): Promise<Answer> {
    let worker = workers.get(key);
    if (!worker) {
      const source = new Blob(await Promise.all(scripts.map(load)), { type: 'text/javascript' });
      signal.throwIfAborted();
      workers.set(key, (worker = new Worker(URL.createObjectURL(source))));
    }
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      return await new Promise((resolve, reject) => {
        timer = setTimeout(reject, TIME_LIMIT_MS, new Error('It took more than 15 seconds.'));
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message = 'Its script could not be run.' }) => reject(new Error(message));
        worker.postMessage(text);
      });
    } catch (error) {
      worker.terminate();
      workers.delete(key);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  return <Answer>(scripts: string[], text: string) => {
    const key = scripts.join();
    const next = (): Promise<Answer> => run(key, scripts, text);
    const answer = (queues.get(key) ?? Promise.resolve()).then(next, next);
    queues.set(key, answer);
    return answer;
  };
}
