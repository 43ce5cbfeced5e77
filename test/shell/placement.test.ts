import { expect, test } from 'vitest';
import { placeOnScreen } from '../../electron/shell/placement.ts';

const LAPTOP = { x: 0, y: 25, width: 1440, height: 875 };
const MONITOR = { x: 1440, y: 0, width: 2560, height: 1440 };
const ON_MONITOR = { x: 2000, y: 200, width: 1800, height: 700, maximized: false };

test('a window goes back where it was', () => {
  expect(placeOnScreen(ON_MONITOR, [LAPTOP, MONITOR])).toEqual(ON_MONITOR);
});

test('a window whose display is gone is moved and shrunk onto one that is there', () => {
  expect(placeOnScreen(ON_MONITOR, [LAPTOP])).toEqual({ ...ON_MONITOR, x: 0, width: 1440 });
});

test.each([undefined, null, 'wide', { x: 0 }, { ...ON_MONITOR, width: -1 }])(
  'a stored place of %j is ignored',
  (saved) => expect(placeOnScreen(saved, [LAPTOP])).toBeNull(),
);
