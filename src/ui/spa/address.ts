// The address says what the tab shows, so that a reload brings the same report back in the same language.

export function addressOf(query: Record<string, string | undefined>): string {
  const given = Object.entries(query).flatMap(([key, value]) => (value ? [[key, value]] : []));
  return `?${new URLSearchParams(given).toString().replaceAll('%2F', '/')}`;
}

let query = location.search;

function rewrite(state: unknown, hash: string): void {
  try {
    history.replaceState(state, '', location.pathname + query + hash);
  } catch {
    // A sandboxed frame may refuse. The report is shown all the same, and only a reload forgets it.
  }
}

/** Names the kept files that the tab shows now. The place within another report is forgotten. */
export function showKeptInAddress(id: string, isSameReport: boolean): void {
  query = addressOf({ opened: id });
  if (isSameReport) rewrite(history.state, location.hash);
  else rewrite(null, '');
}

export const addressShowsSource = (): boolean => new URLSearchParams(query).get('show') === 'source';

export function showLanguageInAddress(showSource: boolean): void {
  query = query.replace(/&show=source$/, '') + (showSource ? '&show=source' : '');
  rewrite(history.state, location.hash);
}

/** Back may lead to an entry that was made while another report was open. It must not bring that report back. */
export function keepAddressOnTravel(): void {
  addEventListener('popstate', () => location.search !== query && rewrite(history.state, location.hash));
}
