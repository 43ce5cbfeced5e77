// These run inside the page, the same in Parlour and in the blank window.

/** When the element marked "ready" reached the screen, in milliseconds since 1970. */
export function readyAt() {
  return new Promise((resolve) => {
    new PerformanceObserver((list) => {
      resolve(performance.timeOrigin + list.getEntries()[0].renderTime);
    }).observe({ type: 'element', buffered: true });
  });
}

/**
 * Times the next click to the frame that shows the change in `watched`. A speck of text is added
 * with the change, and the browser reports when that was presented.
 */
export function armLatency(watched) {
  const speck = Object.assign(document.createElement('div'), { textContent: '.' });
  speck.setAttribute('elementtiming', 'speck');
  speck.style.cssText = 'position: fixed; top: 0; left: 0; z-index: 99';

  let clickedAt;
  addEventListener('click', (event) => (clickedAt = event.timeStamp), {
    capture: true,
    once: true,
  });

  const changes = new MutationObserver(() => {
    changes.disconnect();
    document.body.append(speck);
  });
  changes.observe(document.querySelector(watched), { childList: true, subtree: true });

  window.latency = new Promise((resolve) => {
    const paints = new PerformanceObserver((list) => {
      const paint = list.getEntries().find(({ identifier }) => identifier === 'speck');
      if (!paint) return;
      paints.disconnect();
      speck.remove();
      resolve(paint.renderTime - clickedAt);
    });
    paints.observe({ type: 'element' });
  });
}

/** Frames a second, over the time in which something is moving. */
export async function frameRate(milliseconds) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  let frames = 0;
  let moving = 0;
  let last = await nextFrame();
  for (const end = last + milliseconds; last < end;) {
    const isMoving = document.getAnimations().length > 0;
    const now = await nextFrame();
    if (isMoving) {
      frames++;
      moving += now - last;
    }
    last = now;
  }
  return (1000 * frames) / moving;
}
