import { use, type ReactElement } from 'react';
import type { Loss } from '../../../core/judge/loss.js';
import { draftLabels } from '../../../core/labels/drafts.js';
import { exportLabels } from '../../../core/labels/export.js';
import type { Label } from '../../../core/labels/label.js';
import { hasSameContent } from '../../../core/response/draft/entries.js';
import { serializeBlocks } from '../../../core/sidecar/serialize.js';
import { derive } from '../../store/derive.js';
import { usePage, useSession, useTranslate, type Translate } from '../../store/hooks.js';
import type { PageState, Session } from '../../store/session.js';
import { InPanel } from '../controls/control.js';
import { exportDraft, OUTCOME_ID } from './export-draft.js';
import type { ExportOutcome, ExportRequest } from './outcome.js';
import { Refusal } from './refusal.js';

interface Notice {
  tone: 'info' | 'good' | 'warn' | 'bad';
  words: string;
  path?: string;
  /** A sidecar's text, to read or to select. */
  text?: string;
  /** Another way to export. */
  offer?: [Label, ExportRequest];
}

function describeLoss(loss: Loss, t: Translate): Pick<Notice, 'words' | 'text'> {
  const kept = t(exportLabels.copyKept);
  switch (loss.kind) {
    case 'blocks':
      return { words: `${t(exportLabels.wouldLose)} ${loss.headings.join(', ')}. ${kept}` };
    case 'unreadable':
      return { words: `${t(exportLabels.unreadable)} ${kept}` };
    case 'unseen': {
      const blocks = serializeBlocks(loss.sidecar).map(({ text }) => text);
      return { words: `${t(exportLabels.unseen)} ${kept}`, text: blocks.join('\n\n') };
    }
  }
}

function noticeOf(outcome: ExportOutcome, t: Translate): Notice | undefined {
  switch (outcome.kind) {
    case 'none':
    case 'refused':
      return undefined;
    case 'saving':
      return { tone: 'info', words: t(exportLabels.saving) };
    case 'empty':
      return {
        tone: 'warn',
        words: t(exportLabels.empty),
        offer: [exportLabels.sendEmpty, { ...outcome.request, allowEmpty: true }],
      };
    case 'would-lose':
      return {
        tone: 'warn',
        ...describeLoss(outcome.loss, t),
        offer: [exportLabels.replace, { ...outcome.request, force: true }],
      };
    case 'not-saved':
      return {
        tone: 'bad',
        words: `${t(exportLabels.notSaved)} ${outcome.reason ?? t(exportLabels.serverGone)} ${t(exportLabels.stillHere)}`,
        offer: [exportLabels.downloadInstead, { ...outcome.request, via: 'download' }],
      };
    case 'framed':
    case 'not-copied':
      return { tone: 'warn', words: t(exportLabels[outcome.kind]), path: outcome.path, text: outcome.text };
    default:
      return { tone: 'good', words: t(exportLabels[outcome.kind]), path: outcome.path };
  }
}

/** A notice goes once it is no longer true: its problems are fixed, or the draft has changed since. */
function isStillTrue({ model }: Session, { outcome, draft }: PageState): boolean {
  if ('draft' in outcome) return !outcome.isDismissed && hasSameContent(outcome.draft, draft);
  if (outcome.kind === 'refused') return derive(model, draft).problems.length > 0;
  if (outcome.kind === 'empty') return !serializeBlocks(derive(model, draft).body).length;
  return outcome.kind !== 'none';
}

/** How the latest export went. It stands under the toolbar, or in the panel while that is open. */
export function OutcomeNotice(): ReactElement {
  const session = useSession();
  const t = useTranslate();
  const outcome = usePage((state) => state.outcome);
  const isShown = usePage((state) => isStillTrue(session, state));
  const isInPanel = use(InPanel);
  const { tone = 'bad', words, path, text, offer } = noticeOf(outcome, t) ?? {};

  function dismiss(): void {
    session.store.setState({
      outcome: 'draft' in outcome ? { ...outcome, isDismissed: true } : { kind: 'none' },
    });
    document.getElementById(OUTCOME_ID)?.focus({ preventScroll: true });
  }

  return (
    <div id={OUTCOME_ID} className={isInPanel ? undefined : 'floating'} tabIndex={-1} aria-live="polite">
      {isShown && (
        <div className={`callout ${tone}`} role={'request' in outcome ? 'alert' : undefined}>
          <div>
            {outcome.kind === 'refused' && <Refusal request={outcome.request} />}
            {words && <span>{`${words} `}</span>}
            {path && <code className="place">{path}</code>}
            {text && (
              <pre className="sidecar-text" tabIndex={0}>
                {text}
              </pre>
            )}
            {offer && (
              <p className="actions">
                <button type="button" onClick={() => exportDraft(session, offer[1])}>
                  {t(offer[0])}
                </button>
              </p>
            )}
          </div>
          {outcome.kind !== 'saving' && (
            <button type="button" className="quiet" onClick={dismiss}>
              {t(offer && tone === 'warn' ? exportLabels.cancel : draftLabels.dismiss)}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
