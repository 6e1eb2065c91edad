import { readItem, writeItem } from './items.js';

const SHORTCUTS = 'final-report-shortcuts';

export function readShortcutsOn(): boolean {
  return readItem(SHORTCUTS) !== 'off';
}

export function keepShortcutsOn(on: boolean): void {
  writeItem(SHORTCUTS, on ? 'on' : 'off');
}
