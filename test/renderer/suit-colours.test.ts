import fs from 'node:fs';
import { expect, test } from 'vitest';

const tokens = fs.readFileSync(new URL('../../renderer/ui/tokens.css', import.meta.url), 'utf8');

/** Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB. */
const SIGHTS = {
  deuteranopia: [
    [0.367, 0.861, -0.228],
    [0.28, 0.673, 0.047],
    [-0.012, 0.043, 0.969],
  ],
  protanopia: [
    [0.152, 1.053, -0.205],
    [0.115, 0.786, 0.099],
    [-0.004, -0.048, 1.052],
  ],
};
const RELATIVE_XYZ = [
  [0.434, 0.376, 0.19],
  [0.213, 0.715, 0.072],
  [0.018, 0.109, 0.873],
];

const times = (matrix, colour) =>
  matrix.map((row) =>
    Math.max(
      0,
      row.reduce((sum, one, place) => sum + one * colour[place], 0),
    ),
  );

function labOf(hex, sight) {
  const linear = hex.match(/\w\w/g).map((byte) => (parseInt(byte, 16) / 255) ** 2.2);
  const [x, y, z] = times(RELATIVE_XYZ, times(sight, linear)).map(Math.cbrt);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** A suit's last declaration is the four-colour one. */
const colourOf = (suit) =>
  [...tokens.matchAll(new RegExp(`--suit-${suit}: #(\\w+)`, 'g'))].at(-1)[1];

test.each(Object.keys(SIGHTS))('four-colour suits stay far apart with %s', (name) => {
  for (const pair of ['CD', 'CH', 'CS', 'DH', 'DS', 'HS']) {
    const [one, other] = [...pair].map((suit) => labOf(colourOf(suit), SIGHTS[name]));
    expect(Math.hypot(...one.map((value, axis) => value - other[axis])), pair).toBeGreaterThan(30);
  }
});
