import { useLayoutEffect, useRef, type MouseEvent, type ReactElement } from 'react';
import { exportLabels } from '../../../core/labels/export.js';
import { decisionTitles } from '../../../core/labels/page.js';
import { closestTo } from '../../navigation/page-context.js';
import { usePage, useSession, useTranslate } from '../../store/hooks.js';
import { InPanel } from '../controls/control.js';
import { OutcomeNotice } from '../export/outcome-notice.js';
import { ResponseSummary } from '../export/response-summary.js';
import { SendButton } from '../export/send-button.js';
import { DecisionForm } from './decision-form.js';

/** With a dot, which no heading's anchor and no row's id can have. */
export const PANEL_ID = 'panel.verdict';

/** The verdict, opened in place from the toolbar. It is empty while closed, so that the page has each control once. */
export function VerdictPanel(): ReactElement {
  const { model, store } = useSession();
  const t = useTranslate();
  const panel = useRef<HTMLDivElement>(null);
  const isOpen = usePage((state) => state.verdictOpen);
  const title = t(model.decision ? decisionTitles[model.decision.key] : exportLabels.yourResponse);

  useLayoutEffect(() => {
    panel.current?.togglePopover(isOpen);
    if (isOpen) panel.current?.focus({ preventScroll: true });
  }, [isOpen]);

  // The browser gives the focus back only if it is still inside, so the popover closes before its content goes.
  const close = (): void => panel.current?.hidePopover();
  const closeOnLink = (event: MouseEvent): void => void (closestTo(event.target, 'a[href]') && close());

  return (
    <div
      ref={panel}
      id={PANEL_ID}
      className="verdict-panel"
      popover="auto"
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      onClickCapture={closeOnLink}
      onToggle={({ currentTarget }) =>
        store.setState({ verdictOpen: currentTarget.matches(':popover-open') })
      }
    >
      {isOpen && (
        <InPanel value>
          <div className="verdict-body">
            <div className="verdict-title">
              <h2>{title}</h2>
              <button type="button" className="quiet" onClick={close}>
                {t(exportLabels.close)}
              </button>
            </div>
            {model.decision && <DecisionForm />}
            <ResponseSummary />
          </div>
          <div className="verdict-foot">
            <OutcomeNotice />
            <SendButton />
          </div>
        </InPanel>
      )}
    </div>
  );
}
