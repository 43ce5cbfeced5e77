// Arrow keys move among the buttons of a group, as they lie on the screen.

const GROUP = 'dialog, [popover], [data-arrows]';
/** A step to the side counts so many times as much as one ahead. */
const DRIFT = 3;

const DIRECTIONS: Partial<Record<string, [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Infinite unless `to` lies that way. */
function distance(from: DOMRect, to: DOMRect, [x, y]: [number, number]): number {
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const ahead = x * (to.left - from.left) + y * (to.top - from.top);
  const [along, aside] = x === 0 ? [gapY, gapX] : [gapX, gapY];
  if (ahead <= 0 || along < -2) return Infinity;
  return along + DRIFT * Math.max(0, aside) + Math.hypot(to.x - from.x, to.y - from.y) / 100;
}

/** Moves the focus, and says whether the key was one for this. */
export function moveByArrow(event: KeyboardEvent): boolean {
  const { target, key, shiftKey, ctrlKey, metaKey, altKey } = event;
  const direction = DIRECTIONS[key];
  if (!direction || shiftKey || ctrlKey || metaKey || altKey) return false;
  const from = target instanceof Element && target.matches('button, [data-arrows]') && target;
  const group = from && from.closest(GROUP);
  if (!group) return false;

  const buttons = [...group.querySelectorAll<HTMLElement>('button:enabled')].filter((button) =>
    button.checkVisibility({ visibilityProperty: true }),
  );
  const box = from.getBoundingClientRect();
  const [nearest] = buttons
    .map((button) => ({ button, gap: distance(box, button.getBoundingClientRect(), direction) }))
    .filter(({ gap }) => gap < Infinity)
    .sort((a, b) => a.gap - b.gap);
  const next = from === group ? buttons[0] : nearest?.button;
  next?.focus();
  return next !== undefined;
}
