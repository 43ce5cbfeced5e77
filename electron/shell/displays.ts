import { app, screen, type BrowserWindow, type Rectangle } from 'electron';
import { placeOnScreen, sizeOnScreen } from './placement.ts';

/** On Linux the title bar is drawn outside a window's bounds, and its height is not told. */
const TITLE_BAR = process.platform === 'linux' ? 30 : 0;

/** Wayland does not tell how much of a display its panels take. This is a generous guess. */
const WAYLAND_PANELS = 64;

function roomOnDisplays(): Rectangle[] {
  return screen.getAllDisplays().map(({ workArea }) => ({
    ...workArea,
    height: workArea.height - TITLE_BAR,
  }));
}

/** Puts a new window where it was `saved`, and keeps it within its display as displays change. */
export function keepOnScreen(window: BrowserWindow, saved: unknown): void {
  const [minWidth = 0, minHeight = 0] = window.getMinimumSize();
  // Chromium fills in this switch when it chooses for itself.
  const isWayland = app.commandLine.getSwitchValue('ozone-platform') === 'wayland';
  const fit = isWayland ? sizeOnScreen : placeOnScreen;

  function place(wanted: unknown): void {
    const rooms = roomOnDisplays();
    const { maximized, ...bounds } = fit(wanted, window.getBounds(), rooms);
    // A display too small for the smallest window must still hold all of it. Wayland may end an
    // app whose window is too large to be maximised, and any display may be the one.
    const limit = (side: 'width' | 'height') =>
      isWayland ? Math.min(...rooms.map((room) => room[side] - WAYLAND_PANELS)) : bounds[side];
    window.setMinimumSize(Math.min(minWidth, limit('width')), Math.min(minHeight, limit('height')));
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
