import { useLayoutEffect } from 'react';

/**
 * Tells the page's CSS that something covers an edge of the window, so that scroll targets can clear it. With
 * `html:has(…)` instead, every keystroke would restyle the whole report.
 */
export function useScrollRoom(name: 'banner' | 'editor', isNeeded: boolean): void {
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute(`data-${name}`, isNeeded);
  }, [name, isNeeded]);
}
