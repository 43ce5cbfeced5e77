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

/** Where a window was last time, moved onto a display that is still there. */
export function placeOnScreen(saved: unknown, displays: readonly Area[]): Placement | null {
  if (!v.is(placementSchema, saved)) return null;
  const [display] = displays.toSorted((a, b) => overlap(b, saved) - overlap(a, saved));
  if (!display) return null;

  const width = Math.min(saved.width, display.width);
  const height = Math.min(saved.height, display.height);
  const x = Math.max(display.x, Math.min(saved.x, display.x + display.width - width));
  const y = Math.max(display.y, Math.min(saved.y, display.y + display.height - height));
  return { x, y, width, height, maximized: saved.maximized };
}
