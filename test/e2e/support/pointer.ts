import { inStoppedTime } from './clock.ts';

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Two clicks on one spot, whatever comes to lie there between them. */
export async function clickTwice(app, locator, gap) {
  const { page } = app;
  await locator.hover();
  const spot = await centreOf(locator);
  await inStoppedTime(page, async (wait) => {
    await page.mouse.click(...spot);
    // By the time of this reply, the first click has done its work.
    await app.settled();
    await wait(gap);
    await page.mouse.click(...spot);
  });
}

/** A touch screen. `touch` says which fingers are down after each change, as `{ id: [x, y] }`. */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 });
  return (change, fingers = {}) => {
    const touchPoints = Object.entries(fingers).map(([id, [x, y]]) => ({ id: Number(id), x, y }));
    return session.send('Input.dispatchTouchEvent', { type: `touch${change}`, touchPoints });
  };
}
