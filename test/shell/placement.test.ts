import { expect, test } from 'vitest';
import { placeOnScreen, sizeOnScreen } from '../../electron/shell/placement.ts';

const LAPTOP = { x: 0, y: 25, width: 1440, height: 875 };
/** 1366x768 at 125%, less a task bar. */
const SMALL_LAPTOP = { x: 0, y: 0, width: 1093, height: 574 };
const MONITOR = { x: 1440, y: 0, width: 2560, height: 1440 };
const ON_MONITOR = { x: 2000, y: 200, width: 1800, height: 700, maximized: false };
const OPENED = { x: 80, y: 40, width: 1280, height: 828 };

test('a window goes back where it was', () => {
  expect(placeOnScreen(ON_MONITOR, OPENED, [LAPTOP, MONITOR])).toEqual(ON_MONITOR);
});

test('a window whose display is gone is moved and shrunk onto one that is there', () => {
  expect(placeOnScreen(ON_MONITOR, OPENED, [LAPTOP])).toEqual({ ...ON_MONITOR, x: 0, width: 1440 });
});

test('a first window that is too large for its display fills it', () => {
  expect(placeOnScreen(undefined, OPENED, [SMALL_LAPTOP])).toEqual({
    ...SMALL_LAPTOP,
    maximized: true,
  });
});

test.each([undefined, null, 'wide', { x: 0 }, { ...ON_MONITOR, width: -1 }])(
  'a stored place of %j is ignored',
  (saved) =>
    expect(placeOnScreen(saved, OPENED, [LAPTOP])).toEqual({ ...OPENED, maximized: false }),
);

test('with no position to go by, a window keeps a size that any display can hold', () => {
  const displays = [SMALL_LAPTOP, MONITOR];
  const origin = { x: 0, y: 0, maximized: false };
  expect(sizeOnScreen(undefined, OPENED, displays)).toEqual({ ...OPENED, ...origin });
  expect(sizeOnScreen({ ...ON_MONITOR, x: 22 }, OPENED, displays)).toEqual({
    ...ON_MONITOR,
    ...origin,
  });
});

test('with no position to go by, a window too large for all is shrunk to the roomiest', () => {
  expect(sizeOnScreen(ON_MONITOR, OPENED, [SMALL_LAPTOP, LAPTOP])).toMatchObject({
    width: LAPTOP.width,
    height: ON_MONITOR.height,
  });
});
