const SHORTCUTS = 'final-report-shortcuts';

export function readShortcutsOn(): boolean {
  try {
    return localStorage.getItem(SHORTCUTS) !== 'off';
  } catch {
    return true;
  }
}

export function keepShortcutsOn(on: boolean): void {
  try {
    localStorage.setItem(SHORTCUTS, on ? 'on' : 'off');
  } catch {
    // The choice then lasts as long as the page does.
  }
}
