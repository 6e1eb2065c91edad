import { useDeferredValue, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { decisionLabels, moreRowsLabel } from '../../../core/labels/forms.js';
import { sideShown, textsOfRow } from '../../navigation/row-text.js';
import { useHydrated, usePage, useTranslate } from '../../store/hooks.js';

const MOST_SHOWN = 50;
const EXCERPT_LENGTH = 200;

interface Props {
  rowIds: readonly string[];
  /** One match: `content` is its id and the start of its text. */
  renderRow: (id: string, content: ReactNode) => ReactNode;
}

/** Finds rows by id or by any of their words. The text comes from the page itself. */
export function RowSearch({ rowIds, renderRow }: Props): ReactElement {
  const t = useTranslate();
  const [query, setQuery] = useState('');
  const words = useDeferredValue(query)
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter(Boolean);
  const isHydrated = useHydrated();
  const showSource = usePage((state) => state.showSource);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the rows' text changes with the language shown
  const texts = useMemo(() => new Map<string, string>(), [showSource]);

  function textOf(id: string): string {
    // A row that has no text yet may still be on its way into the page.
    if (!texts.get(id)) texts.set(id, textsOfRow(id, sideShown()).join(' · '));
    return texts.get(id) ?? '';
  }
  const fits = (id: string, text: string): boolean =>
    words.every((word) => `${id} ${text}`.toLowerCase().includes(word));
  // A list of ids finds each of them. A row whose id fits comes before the rows that only cite it.
  const matches = isHydrated
    ? [
        ...new Set([
          ...rowIds.filter((id) => words.includes(id.toLowerCase()) || fits(id, '')),
          ...rowIds.filter((id) => words.length && fits(id, textOf(id))),
        ]),
      ]
    : [];

  const more = matches.length > MOST_SHOWN ? t(moreRowsLabel(matches.length - MOST_SHOWN)) : '';
  const status = isHydrated && !matches.length ? t(decisionLabels.noRowFound) : more;

  return (
    <div className="row-search">
      <input
        type="search"
        aria-label={t(decisionLabels.searchRows)}
        placeholder={t(decisionLabels.searchRows)}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
      />
      <ul>
        {matches.slice(0, MOST_SHOWN).map((id) => (
          <li key={id}>
            {renderRow(
              id,
              <>
                <b>{`${id} `}</b>
                <span>{textOf(id).slice(0, EXCERPT_LENGTH)}</span>
              </>,
            )}
          </li>
        ))}
      </ul>
      <p className="hint" role="status">
        {status}
      </p>
    </div>
  );
}
