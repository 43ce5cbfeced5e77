import * as v from 'valibot';

const pixels = v.pipe(v.number(), v.safeInteger());

const placementSchema = v.object({
  x: pixels,
  y: pixels,
  width: v.pipe(pixels, v.minValue(1)),
  height: v.pipe(pixels, v.minValue(1)),
  maximized: v.boolean(),
});

export type Placement = v.InferOutput<typeof placementSchema>;
type Area = Omit<Placement, 'maximized'>;

function overlap(a: Area, b: Area): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** Moves and shrinks a window until it lies within the display. */
function fitted(wanted: Placement, display: Area): Placement {
  const width = Math.min(wanted.width, display.width);
  const height = Math.min(wanted.height, display.height);
  const x = Math.max(display.x, Math.min(wanted.x, display.x + display.width - width));
  const y = Math.max(display.y, Math.min(wanted.y, display.y + display.height - height));
  return { x, y, width, height, maximized: wanted.maximized };
}

/**
 * Where a window was last time, or else where it has opened, fitted to a display that is there.
 * One that has to be made smaller than it opens is maximised, to lose no more room than it must.
 */
export function placeOnScreen(saved: unknown, opened: Area, displays: readonly Area[]): Placement {
  const isKnown = v.is(placementSchema, saved);
  const wanted = isKnown ? saved : { ...opened, maximized: false };
  const [display = opened] = displays.toSorted((a, b) => overlap(b, wanted) - overlap(a, wanted));
  const placement = fitted(wanted, display);
  const isShrunk = placement.width < wanted.width || placement.height < wanted.height;
  return isKnown ? placement : { ...placement, maximized: isShrunk };
}

/**
 * The same where a window is not told its position, as under Wayland. It may be on any display, so
 * it is shrunk only if none can hold it, and then to the one that holds most.
 */
export function sizeOnScreen(saved: unknown, opened: Area, displays: readonly Area[]): Placement {
  const atOrigin = (area: Area) => ({ ...area, x: 0, y: 0 });
  const size = v.is(placementSchema, saved) ? atOrigin(saved) : undefined;
  return placeOnScreen(size, atOrigin(opened), displays.map(atOrigin));
}
