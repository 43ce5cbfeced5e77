/**
 * Runs a scene in which the page's time, and its animations, move only when `wait` is called.
 * A busy machine then cannot stretch a double click into two.
 */
export async function inStoppedTime(page, scene) {
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await scene((milliseconds) => page.clock.runFor(milliseconds));
  await page.clock.resume();
  await session.send('Animation.setPlaybackRate', { playbackRate: 1 });
}
