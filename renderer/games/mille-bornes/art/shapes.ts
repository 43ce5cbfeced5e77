function pointAt(turn: number, reach: number): string {
  const angle = turn * 2 * Math.PI;
  return `${(Math.sin(angle) * reach).toFixed(1)} ${(-Math.cos(angle) * reach).toFixed(1)}`;
}

/** A sunburst around the origin, as a path. */
export function rays(count: number, reach: number): string {
  return Array.from(
    { length: count },
    (_, ray) => `M0 0L${pointAt(ray / count, reach)}L${pointAt((ray + 0.5) / count, reach)}z`,
  ).join('');
}

/** A star around the origin, as a path. */
export function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, corner) =>
    pointAt(corner / (points * 2), corner % 2 === 0 ? outer : inner),
  );
  return `M${corners.join('L')}z`;
}
