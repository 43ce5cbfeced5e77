// Tells a press that was meant from one that only follows through from the press before.

/** The slowest double click that systems allow by default is 500 ms. */
const SLOW_DOUBLE_CLICK_MS = 700;
const SAME_SPOT_PX = { mouse: 16, touch: 32 };
const EXTRA_PRESS_MS = 600;

interface Aim {
  control: HTMLElement | null;
  /** A control that changes what it does says so in `data-meaning`. */
  meaning: string | undefined;
}

let lastClick: (Aim & { x: number; y: number; time: number }) | null = null;
let pressed: Aim | null = null;
let ignoresClick = false;
let [earlierKey, latestKey] = [-Infinity, -Infinity];

function aimAt(target: EventTarget | null): Aim {
  const control = target instanceof Element ? target.closest<HTMLElement>('button, label') : null;
  return { control, meaning: control?.dataset.meaning };
}

const isSame = (a: Aim, b: Aim) => a.control === b.control && a.meaning === b.meaning;

/** Notes a press. True if its control has just taken the place of the one that was last clicked. */
export function landsOnNewcomer(down: PointerEvent): boolean {
  const aim = aimAt(down.target);
  const last = lastClick;
  const reach = SAME_SPOT_PX[down.pointerType === 'touch' ? 'touch' : 'mouse'];
  ignoresClick =
    aim.control !== null &&
    last !== null &&
    down.timeStamp - last.time < SLOW_DOUBLE_CLICK_MS &&
    Math.hypot(down.clientX - last.x, down.clientY - last.y) <= reach &&
    !isSame(aim, last) &&
    !isSame(aimAt(document.elementFromPoint(last.x, last.y)), last);
  pressed = ignoresClick ? null : aim;
  return ignoresClick;
}

export function noteRelease({ clientX: x, clientY: y, timeStamp: time }: PointerEvent): void {
  if (pressed) lastClick = { ...pressed, x, y, time };
  pressed = null;
}

/** A click that comes after a command by key is no part of a double click. */
export function noteShortcut(): void {
  lastClick = null;
}

/** The click that ends the present press is to do nothing. */
export function ignoreClick(): void {
  ignoresClick = true;
}

/** A click by the keyboard or by a script has no count, and belongs to no press. */
export function isIgnored(click: MouseEvent): boolean {
  return ignoresClick && click.detail > 0;
}

/** Notes Enter or Space, or the end of something that either would have skipped. */
export function noteKeyPress(): void {
  [earlierKey, latestKey] = [latestKey, performance.now()];
}

/** Whether the latest key press came on the heels of another. If so, it is forgotten. */
export function takeExtraPress(): boolean {
  const isExtra = latestKey - earlierKey < EXTRA_PRESS_MS;
  if (isExtra) latestKey = earlierKey;
  return isExtra;
}
