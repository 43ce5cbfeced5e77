/** A small seeded generator. It refers to nothing outside itself, so a page can be sent its text. */
export function dice(seed) {
  let state = seed >>> 0;
  function below(count) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  }
  return { below, pick: (items) => items[below(items.length)] };
}
