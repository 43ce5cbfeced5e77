/** Runs in the page. Lists text and cards that are cut off or lie on each other. */
export function findLayoutFlaws() {
  const SLACK = 2;
  const flaws = [];
  // What is meant to lie over the table is checked in its place.
  const overlays = ['dialog[open]', ':popover-open', '[data-overlay]'];
  const top = overlays.map((one) => document.querySelector(one)).find(Boolean) ?? document.body;

  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('.for-readers, .remark');
  // A dialog or a menu is not held in by what it was opened from.
  const ancestors = (element) =>
    element
      ? [element, ...ancestors(element.matches('dialog, [popover]') ? null : element.parentElement)]
      : [];
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowY);
  const overflows = (element) => element.scrollHeight > element.clientHeight + SLACK;
  const clips = (element) => getComputedStyle(element).overflow !== 'visible';
  const isInside = (box, frame) =>
    box.left >= frame.left - SLACK &&
    box.right <= frame.right + SLACK &&
    box.top >= frame.top - SLACK &&
    box.bottom <= frame.bottom + SLACK;
  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  const overlap = (a, b) =>
    shared(a, b, 'left', 'right') > SLACK && shared(a, b, 'top', 'bottom') > SLACK;

  /** A line's box is taller than its letters, so only its middle is taken. */
  function inkOf({ x, y, width, height }) {
    return new DOMRect(x, y + height / 4, width, height / 2);
  }

  const texts = [];
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    const name = node.data.trim();
    if (!name || !isShown(element) || element.closest('svg')) continue;
    // The log, the coach's notes and long dialogs may scroll. The table may not.
    const scroller = ancestors(element).find((one) => scrolls(one) && overflows(one));
    if (scroller?.closest('.board') && !scroller.closest('dialog'))
      flaws.push(`"${name}" is in a part of the table that scrolls`);
    if (scroller) continue;
    const range = document.createRange();
    range.selectNode(node);
    // A long name may end in an ellipsis, and then reaches no further than its element.
    const isShortened = getComputedStyle(element).textOverflow === 'ellipsis';
    for (const line of (isShortened ? element : range).getClientRects())
      texts.push({ name, element, box: inkOf(line) });
  }

  const cards = [...top.querySelectorAll('.board svg.card:not(dialog *)')]
    .filter(isShown)
    .map((element) => ({ name: 'a card', element, box: element.getBoundingClientRect() }));

  for (const { name, element, box } of [...texts, ...cards]) {
    const frames = ancestors(element.parentElement).filter(
      (one) => clips(one) || one.matches('.board, .rail'),
    );
    if (!frames.every((frame) => isInside(box, frame.getBoundingClientRect()))) {
      flaws.push(`"${name}" is cut off`);
    }
  }

  if (cards.some(({ box }) => box.width < SLACK)) flaws.push('A card has no width');

  texts.forEach((text, index) => {
    // A label may lie on the card or pile that it belongs to.
    const holder = text.element.closest('button, [data-card], [role=img]');
    const others = [...texts.slice(index + 1), ...cards.filter(() => !holder)];
    for (const other of others.filter(({ box }) => overlap(text.box, box))) {
      flaws.push(`"${text.name}" overlaps "${other.name}"`);
    }
  });

  const { scrollWidth, scrollHeight } = document.body;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) flaws.push('The page overflows');
  return [...new Set(flaws)];
}

/**
 * Runs in the page. Lists the cards in any hand whose index lies under another card, as they lie
 * and with the keyboard's focus on each in turn.
 */
export function findCoveredIndices() {
  const hands = '[role=toolbar] svg.card, .fan svg.card:not([data-card^=back] *)';
  const top = document.querySelector('dialog[open]') ?? document.body;
  const cards = [...top.querySelectorAll(hands)].filter((card) =>
    card.checkVisibility({ visibilityProperty: true }),
  );
  const flaws = new Set();

  function check(suspects, when) {
    for (const card of suspects) {
      // The first text on any card is its rank or its name.
      const index = card.querySelector('text');
      if (!index) continue;
      const { left, right, top, height } = index.getBoundingClientRect();
      const isCovered = [left + 1, right - 1].some((x) => {
        const pile = document.elementsFromPoint(x, top + height / 2);
        return pile.find((element) => element.matches('svg.card')) !== card;
      });
      if (isCovered) flaws.add(`${index.textContent.trim()} is covered ${when}`);
    }
  }

  const boxes = () => cards.map((card) => card.getBoundingClientRect());
  const atRest = boxes();
  const touch = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

  /** Looking under a point is slow, so only cards that touch a moved or focused one are asked again. */
  function disturbedBy(button) {
    const now = boxes();
    const hasMoved = (box, place) => JSON.stringify(box) !== JSON.stringify(atRest[place]);
    const stirred = now.filter(
      (box, place) => button.contains(cards[place]) || hasMoved(box, place),
    );
    return cards.filter((_, place) => stirred.some((box) => touch(box, now[place])));
  }

  check(cards, 'at rest');
  for (const button of top.querySelectorAll('[data-hand-card]')) {
    button.focus({ focusVisible: true });
    check(
      disturbedBy(button),
      `with the focus on ${button.querySelector('.for-readers').textContent.trim()}`,
    );
  }
  // Off the last card again, which puts its tooltip away.
  top.querySelector('[role=toolbar]')?.focus({ focusVisible: true });
  return [...flaws];
}

/** Runs in the page. The size on screen of each text of the board: `[text, pixels, isOnCard]`. */
export function boardTextSizes() {
  const walker = document.createTreeWalker(document.querySelector('.board'), NodeFilter.SHOW_TEXT);
  const sizes = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    if (!node.data.trim() || !element.checkVisibility() || element.closest('.for-readers'))
      continue;
    const { a = 1, b = 0 } = element.getScreenCTM?.() ?? {};
    const pixels = parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b);
    sizes.push([node.data.trim(), pixels, element.closest('svg, .card, .piece') !== null]);
  }
  return sizes;
}
