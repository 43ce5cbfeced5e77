// The one guard against stray presses: held keys, double clicks, and an Enter too many.
import type { KeyAfter } from '../../shared/words/messages.ts';
import { isDialogOpen } from './dialogs.svelte.ts';
import { isPress, isWriting } from './keys.ts';

/** Why a press is ignored. Each reason has a message. */
export type Stray = KeyAfter<'stray.'>;

/** On one control, clicks further apart than this are someone in a hurry. */
const DOUBLE_CLICK_MS = 250;
/** The slowest double click that systems allow by default is 500 ms. */
const SLOW_DOUBLE_CLICK_MS = 700;
const SAME_SPOT_PX = { mouse: 16, touch: 32 };
/** Key presses closer together than this are one run of them. */
const RUN_GAP_MS = 600;
/** Someone who is still pressing after this long has seen the screen. */
const LONGEST_RUN_MS = 2500;

/** Enter on one of these works it, and does not continue the game. */
const CONTROLS = 'button, input:not([type=text])';

interface Aim {
  control: HTMLElement | null;
  /** A control that changes what it does says so in `data-meaning`. */
  meaning: string | undefined;
}

let lastRelease: (Aim & { x: number; y: number; time: number }) | null = null;
let pressed: Aim | null = null;
let ignoresClick = false;
let lastClick = 0;
let lastKey = -Infinity;
let isParting = false;
let runEnds = -Infinity;
let isUnseen = false;

function aimAt(target: EventTarget | null): Aim {
  const control = target instanceof Element ? target.closest<HTMLElement>('button, label') : null;
  return { control, meaning: control?.dataset.meaning };
}

const isSame = (a: Aim, b: Aim) => a.control === b.control && a.meaning === b.meaning;

/** A press is stray if its control has just taken the place of the one that was last clicked. */
export function judgePointer(down: PointerEvent): Stray | null {
  isUnseen = false;
  const aim = aimAt(down.target);
  const last = lastRelease;
  const reach = SAME_SPOT_PX[down.pointerType === 'touch' ? 'touch' : 'mouse'];
  ignoresClick =
    aim.control !== null &&
    last !== null &&
    down.timeStamp - last.time < SLOW_DOUBLE_CLICK_MS &&
    Math.hypot(down.clientX - last.x, down.clientY - last.y) <= reach &&
    !isSame(aim, last) &&
    !isSame(aimAt(document.elementFromPoint(last.x, last.y)), last);
  pressed = ignoresClick ? null : aim;
  return ignoresClick ? 'second-click' : null;
}

export function noteRelease({ clientX: x, clientY: y, timeStamp: time }: PointerEvent): void {
  if (pressed) lastRelease = { ...pressed, x, y, time };
  pressed = null;
}

/** The click that ends the present press is to do nothing. */
export function ignoreClick(): void {
  ignoresClick = true;
}

/** `unexplained` is the click of a drag, or of a press that has had its message. */
export function judgeClick({
  detail,
  timeStamp,
  target,
}: MouseEvent): Stray | 'unexplained' | null {
  // A click by the keyboard or by a script has no count, and belongs to no press.
  if (ignoresClick && detail > 0) return 'unexplained';
  const isSecond = detail > 1 && timeStamp - lastClick < DOUBLE_CLICK_MS;
  lastClick = timeStamp;
  const button = target instanceof Element && target.closest('button:not([data-repeats])');
  return isSecond && button ? 'second-click' : null;
}

export function judgeKey(event: KeyboardEvent, isShortcut: boolean): Stray | null {
  const { target, repeat } = event;
  const now = performance.now();
  const isFreePress = isPress(event) && !isWriting(target);
  if (repeat && (isShortcut || isFreePress)) return 'held-key';
  // A click that comes after a shortcut is no part of a double click.
  if (isShortcut) lastRelease = null;

  // Whichever message this press gets, it tells the player that the next will count.
  const wasUnseen = isUnseen;
  isUnseen = false;
  const followsOn = isFreePress && !isDialogOpen() && now - lastKey < RUN_GAP_MS;
  if (followsOn && now < runEnds) {
    lastKey = now;
    return 'hurried';
  }
  runEnds = -Infinity;
  const continues = target instanceof Element && !target.matches(CONTROLS);
  if (followsOn && isParting && continues) return 'extra-key';
  if (isPress(event)) lastKey = now;
  return wasUnseen && isFreePress && continues && !isDialogOpen() ? 'unseen' : null;
}

/** An Enter that comes just after this is taken as one too many. */
export function noteKeyPress(): void {
  lastKey = performance.now();
}

/** Says that Enter would now leave something behind, such as a shop. Returns a function that ends this. */
export function guardParting(): () => void {
  isParting = true;
  return () => (isParting = false);
}

/** Makes a run of Enters, however long, stop at what has just come on screen. Returns a function that ends this. */
export function guardArrival(): () => void {
  noteKeyPress();
  runEnds = lastKey + LONGEST_RUN_MS;
  return () => (runEnds = -Infinity);
}

/** Makes Enter ask first, until the player does anything else. Returns a function that ends this. */
export function guardUnseen(): () => void {
  isUnseen = true;
  return () => (isUnseen = false);
}
