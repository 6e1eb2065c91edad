// A page cannot open a picked file again by itself. After a reload it can at least say which one has a draft.
const KEY = 'final-report-drafted';

export function readDraftedName(): string | undefined {
  try {
    return sessionStorage.getItem(KEY) || undefined;
  } catch {
    return undefined;
  }
}

export function keepDraftedName(name: string): void {
  try {
    sessionStorage.setItem(KEY, name);
  } catch {
    // The draft is found all the same, once the file is picked.
  }
}
