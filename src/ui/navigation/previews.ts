import { goToRowLabel } from '../../core/labels/page.js';
import { floatBeside } from './float.js';
import { targetIdOf } from './links.js';
import { previewContentOf } from './preview-content.js';
import { closestTo, say, type PageContext } from './page-context.js';

const OPEN_AFTER_MS = 120;
/** Long enough to move the pointer from the id onto its preview. */
const CLOSE_AFTER_MS = 250;

const refAt = (target: EventTarget | null): HTMLAnchorElement | undefined =>
  closestTo(target, 'main a.ref[href^="#"]');

/** Shows an id's row beside it on hover, focus or tap, so that the reader keeps their place. */
export function previewRows(context: PageContext): void {
  const { signal } = context;
  const preview = Object.assign(document.createElement('aside'), { id: 'preview' });
  let previewed: HTMLAnchorElement | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wasTouched = false;

  function close(): void {
    clearTimeout(timer);
    previewed?.removeAttribute('aria-describedby');
    previewed?.removeAttribute('data-previewed');
    previewed = undefined;
    preview.remove();
  }

  function open(ref: HTMLAnchorElement): void {
    close();
    const id = targetIdOf(ref.hash);
    const row = document.getElementById(id);
    if (!row) return;
    const link = Object.assign(document.createElement('a'), { href: ref.hash, className: 'preview-link' });
    say(context, link, goToRowLabel(id));
    preview.replaceChildren(previewContentOf(row), link);
    preview.setAttribute('aria-label', id);
    document.body.append(preview);
    floatBeside(preview, ref.getBoundingClientRect());
    previewed = ref;
    ref.setAttribute('aria-describedby', preview.id);
    ref.setAttribute('data-previewed', '');
  }

  function onPointerOver({ target, pointerType }: PointerEvent): void {
    if (pointerType === 'touch') return;
    const ref = refAt(target);
    clearTimeout(timer);
    if (ref && ref !== previewed) timer = setTimeout(open, OPEN_AFTER_MS, ref);
    else if (!ref && previewed && !closestTo(target, '#preview') && !previewed.matches(':focus-visible')) {
      timer = setTimeout(close, CLOSE_AFTER_MS);
    }
  }

  function onFocus({ target }: FocusEvent): void {
    const ref = refAt(target);
    if (!closestTo(target, '#preview') && ref !== previewed) close();
    // A frame later, the browser has scrolled the link into view.
    if (ref?.matches(':focus-visible'))
      requestAnimationFrame(() => ref === document.activeElement && open(ref));
  }

  /** On a touch screen the first tap previews, and a second one follows the link. */
  function onClick(event: MouseEvent): void {
    const ref = refAt(event.target);
    if (ref && wasTouched && event.detail > 0 && ref !== previewed) {
      event.preventDefault();
      open(ref);
    } else if (!closestTo(event.target, '#preview') || closestTo(event.target, 'a')) {
      // After the link has been followed, which needs to know what was previewed.
      clearTimeout(timer);
      timer = setTimeout(close);
    }
  }

  document.addEventListener('pointerover', onPointerOver, { signal });
  document.addEventListener('pointerdown', ({ pointerType }) => (wasTouched = pointerType === 'touch'), {
    signal,
  });
  document.addEventListener('focusin', onFocus, { signal });
  document.addEventListener('click', onClick, { signal, capture: true });
  document.addEventListener('keydown', ({ key }) => key === 'Escape' && close(), { signal });
  addEventListener('resize', close, { signal });
  signal.addEventListener('abort', close);
}
