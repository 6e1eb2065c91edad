// Runs inside the page, before its own scripts. All times are the page's own, so the driver adds no delay to them.
const painted = (beforePaint) =>
  new Promise((resolve) =>
    requestAnimationFrame(() => {
      beforePaint?.();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(0);
    }),
  );

/** The time of the first painted frame in which `holds` is true. */
async function until(holds) {
  for (const start = performance.now(); performance.now() - start < 20_000;) {
    let done;
    const now = await painted(() => (done = holds()));
    if (done) return now;
  }
  throw new Error(`This never came true: ${holds}`);
}

const observed = (type) =>
  new Promise((resolve) =>
    new PerformanceObserver((list) => resolve(list.getEntries())).observe({ type, buffered: true }),
  );

const progress = () => document.querySelector('.progress')?.textContent ?? '';

const longTasks = [];

window.probes = {
  painted,
  until,
  progress,
  /** Of the tasks that started between these times. 0 means none over 50 ms. */
  longestTask: (from, to = Infinity) =>
    Math.max(
      0,
      ...longTasks
        .filter(({ startTime }) => startTime >= from && startTime < to)
        .map(({ duration }) => duration),
    ),
  keystrokes: [],
  firstPaint: async () => (await observed('paint'))[0].startTime,

  /** The clock's time at the first painted frame that holds a paragraph of the report. */
  readable: async () =>
    performance.timeOrigin +
    (await until(() => document.querySelector('main p[data-line], main .prose[data-field]'))),

  /** Types into the first answer box as soon as it is there. Accepted means that the count of answers shows it. */
  async firstAnswer() {
    const box = () => document.querySelector('#C-001 textarea');
    while (!box()) await painted();
    const before = progress();
    box().focus({ preventScroll: true });
    document.execCommand('insertText', false, 'x');
    await Promise.resolve();
    return until(() => progress() !== before);
  },

  /** From `act` to the painted frame in which `holds` is true. */
  async time(act, holds) {
    await painted();
    const start = performance.now();
    act();
    await Promise.resolve();
    return (await until(holds)) - start;
  },

  async scrollThrough() {
    for (let before = -1; scrollY !== before; await painted()) {
      before = scrollY;
      scrollBy(0, 900);
    }
  },
};

new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: 'longtask' });
addEventListener(
  'keydown',
  async ({ timeStamp }) => window.probes.keystrokes.push((await painted()) - timeStamp),
  true,
);
