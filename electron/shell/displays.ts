import { screen, type BrowserWindow, type Rectangle } from 'electron';
import { placeOnScreen } from './placement.ts';

/** On Linux the title bar is drawn outside a window's bounds, and its height is not told. */
const TITLE_BAR = process.platform === 'linux' ? 30 : 0;

function roomOnDisplays(): Rectangle[] {
  return screen.getAllDisplays().map(({ workArea }) => ({
    ...workArea,
    height: workArea.height - TITLE_BAR,
  }));
}

/** Puts a new window where it was `saved`, and keeps it within its display as displays change. */
export function keepOnScreen(window: BrowserWindow, saved: unknown): void {
  const [minWidth = 0, minHeight = 0] = window.getMinimumSize();

  function place(wanted: unknown): void {
    const { maximized, ...bounds } = placeOnScreen(wanted, window.getBounds(), roomOnDisplays());
    // A display too small for the smallest window must still hold all of it.
    window.setMinimumSize(Math.min(minWidth, bounds.width), Math.min(minHeight, bounds.height));
    window.setBounds(bounds);
    if (maximized) window.maximize();
  }

  function refit(): void {
    if (window.isNormal()) place({ ...window.getBounds(), maximized: false });
  }

  place(saved);
  screen.on('display-metrics-changed', refit).on('display-removed', refit);
  window.on('closed', () => {
    screen.off('display-metrics-changed', refit).off('display-removed', refit);
  });
}
