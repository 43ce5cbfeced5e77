import { expect } from '@playwright/test';
import { boardTextSizes, findCoveredIndices, findLayoutFlaws } from './layout.ts';

export const SMALLEST = [960, 520];
export const SMALL_SIZES = [
  [...SMALLEST, 'normal'],
  [...SMALLEST, 'largest'],
];
export const LARGE_SIZES = [
  [960, 1200, 'largest'],
  [2560, 700, 'normal'],
  [3840, 2160, 'largest'],
];

export async function expectToFit(app, scene, sizes = [...SMALL_SIZES, ...LARGE_SIZES]) {
  const screen = await app.page.evaluate(() => [
    window.screen.availWidth,
    window.screen.availHeight,
  ]);
  for (const [width, height, textSize] of sizes) {
    // A real display may be too small for some of the sizes.
    if (width > screen[0] || height > screen[1]) continue;
    await app.settings({ textSize });
    await app.resize(width, height);
    const flaws = [
      ...(await app.page.evaluate(findLayoutFlaws)),
      ...(await app.page.evaluate(findCoveredIndices)),
    ];
    expect.soft(flaws, `${scene} at ${width}x${height}, ${textSize} text`).toEqual([]);
  }
  await app.resize(...SMALLEST);
}

/** Labels grow with the text size, and what is printed on a card does not shrink. */
export async function expectLargerText(app, scene) {
  await app.settings({ textSize: 'normal' });
  const normal = await app.page.evaluate(boardTextSizes);
  await app.settings({ textSize: 'largest' });
  const largest = await app.page.evaluate(boardTextSizes);
  const stunted = normal.filter(
    ([, pixels, isOnCard], place) => largest[place][1] < pixels * (isOnCard ? 0.99 : 1.1),
  );
  expect.soft(stunted, `${scene}, with the largest text`).toEqual([]);
}
