import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { hydrateRoot, type Root } from 'react-dom/client';
import { inSlices, nextPaint } from '../browser/time-slices.js';
import { closestTo } from '../navigation/page-context.js';
import { subjectOf } from '../../core/response/draft/entry-name.js';
import { questionOf } from '../../core/response/question-index.js';
import { AnswerChoices } from '../widgets/question/answer-choices.js';
import { AnswerForm } from '../widgets/question/answer-form.js';
import { DecisionForm } from '../widgets/decision/decision-form.js';
import { ExportReview } from '../widgets/export/export-review.js';
import { NoteList } from '../notes/note-list.js';
import { NeedsYou } from '../widgets/overview/needs-you.js';
import { NextPhase } from '../widgets/overview/next-phase.js';
import { SessionContext } from '../store/hooks.js';
import type { PageState, Session } from '../store/session.js';
import { Toolbar } from '../widgets/toolbar/toolbar.js';
import type { IslandName } from '../page/island.js';
import { adoptEarlyInput, hasEarlyInput } from './early-input.js';

const ISLAND = '[data-island]';

function widgetOf({ dataset }: HTMLElement, { model }: Session): ReactNode {
  const question = questionOf(model, dataset.subject ?? '');
  const widgets: Record<IslandName, ReactNode> = {
    toolbar: <Toolbar />,
    'needs-you': <NeedsYou />,
    'next-phase': <NextPhase />,
    question: question && <AnswerForm question={question} />,
    choices: question && <AnswerChoices question={question} />,
    decision: <DecisionForm />,
    notes: <NoteList />,
    export: <ExportReview />,
  };
  return widgets[dataset.island as IslandName];
}

/** A rendered page's script runs while the rest of the file is still being parsed. */
function isParsed(node: Node | null): boolean {
  return (
    document.readyState !== 'loading' ||
    (node !== null && (node.nextSibling !== null || isParsed(node.parentNode)))
  );
}

/**
 * The browser's Translate may have put font elements in place of the island's text. React then renders it afresh, and
 * knows nothing of the report's prose in it. So that prose is moved over from the old elements, and so is the focus.
 */
function hydrateKeepingSlots(island: HTMLElement, widget: ReactNode): Root {
  const slots = [...island.querySelectorAll('.slot')];
  const focused = island.contains(document.activeElement) ? document.activeElement?.id : undefined;
  const options = island.querySelector('font') ? { onRecoverableError: () => undefined } : {};
  // At once, so that no input arrives before the widget's own handlers are there.
  const root = flushSync(() => hydrateRoot(island, widget, options));
  if (slots[0]?.isConnected === false)
    island
      .querySelectorAll('.slot')
      .forEach((slot, index) => slot.replaceChildren(...(slots[index]?.childNodes ?? [])));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  return root;
}

/** A question's HTML is true until it has something in the draft, or the language is switched. */
function outOfDate(islands: Iterable<HTMLElement>, { draft, showSource }: PageState): HTMLElement[] {
  const drafted = new Set(Object.keys(draft).map(subjectOf));
  return [...islands].filter(({ dataset: { subject } }) => showSource || !subject || drafted.has(subject));
}

/**
 * Hydrates each widget as it nears the window, is about to be used, or is out of date. Gives a function that
 * registers the widgets under a node, to be called again as more of the page arrives.
 */
export function hydrateIslands(session: Session, signal: AbortSignal): (under: ParentNode) => void {
  const roots = new Map<Element, Root>();
  const pending = new Set<HTMLElement>();
  let isCatchingUp = false;
  const nearby = new IntersectionObserver(
    (entries) =>
      inSlices(
        entries,
        signal,
        ({ isIntersecting, target }) => isIntersecting && hydrate(target as HTMLElement),
      ),
    { rootMargin: '50% 0px' },
  );

  function hydrate(island: HTMLElement | undefined): void {
    if (!island || roots.has(island) || !isParsed(island)) return;
    nearby.unobserve(island);
    pending.delete(island);
    adoptEarlyInput(session, island);
    const widget = <SessionContext value={session}>{widgetOf(island, session)}</SessionContext>;
    roots.set(island, hydrateKeepingSlots(island, widget));
  }

  async function catchUp(): Promise<void> {
    if (isCatchingUp || !outOfDate(pending, session.store.getState()).length) return;
    isCatchingUp = true;
    await nextPaint();
    isCatchingUp = false;
    await inSlices(outOfDate(pending, session.store.getState()), signal, hydrate);
  }
  session.store.subscribe(catchUp);

  for (const type of ['pointerdown', 'focusin', 'click', 'input']) {
    document.addEventListener(type, ({ target }) => hydrate(closestTo(target, ISLAND)), {
      signal,
      capture: true,
    });
  }
  addEventListener('beforeprint', () => document.querySelectorAll<HTMLElement>(ISLAND).forEach(hydrate), {
    signal,
  });
  signal.addEventListener('abort', () => {
    nearby.disconnect();
    roots.forEach((root) => root.unmount());
  });

  return (under) => {
    for (const island of under.querySelectorAll<HTMLElement>(ISLAND)) {
      if (roots.has(island) || !isParsed(island)) continue;
      pending.add(island);
      nearby.observe(island);
      // The toolbar is always on screen, and shows each answer being counted.
      if (island.dataset.island === 'toolbar' || hasEarlyInput(island)) hydrate(island);
    }
    void catchUp();
  };
}
