import { EASE, tempo } from '../app/motion.ts';

const FLIGHT_MS = 280;
const DEAL_MS = 420;
const LONGEST_GAP_MS = 45;
const FLIGHT = 'flight';

interface Spot {
  x: number;
  y: number;
  width: number;
}

/** Where every card and anchor was, before the board changed. */
export interface Layout {
  cards: Map<string, Spot & { element: HTMLElement }>;
  anchors: Map<string, Spot>;
}

function spotOf(element: HTMLElement): Spot {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width: element.offsetWidth };
}

function all(board: HTMLElement, selector: string): HTMLElement[] {
  return [...board.querySelectorAll<HTMLElement>(selector)];
}

export function measure(board: HTMLElement): Layout {
  const cards = all(board, '[data-card]').map(
    (element) => [element.dataset.card ?? '', { ...spotOf(element), element }] as const,
  );
  const anchors = all(board, '[data-anchor]').map(
    (element) => [element.dataset.anchor ?? '', spotOf(element)] as const,
  );
  return { cards: new Map(cards), anchors: new Map(anchors) };
}

function offset(from: Spot, to: Spot): string {
  // In whole pixels, which are far quicker to draw.
  return `translate(${Math.round(from.x - to.x)}px, ${Math.round(from.y - to.y)}px)`;
}

function animate(element: HTMLElement, frames: Keyframe[], delay = 0): Animation {
  const timing = { duration: FLIGHT_MS * tempo(), delay: delay * tempo(), easing: EASE };
  return element.animate(frames, { ...timing, id: FLIGHT, fill: 'backwards' });
}

/** A card that crosses the table passes over the others. */
function flyOver(element: HTMLElement, frames: Keyframe[], delay = 0): void {
  element.dataset.flying = '';
  const flight = animate(element, frames, delay);
  flight.onfinish = () => {
    const isFlyingAgain = element.getAnimations().some(({ id }) => id === FLIGHT);
    if (!isFlyingAgain) delete element.dataset.flying;
  };
}

/** The card itself has gone from the page, so a copy makes the journey. */
function flyAway(board: HTMLElement, from: Spot & { element: HTMLElement }, to: Spot): void {
  const ghost = document.createElement('div');
  ghost.append(...[...from.element.children].map((child) => child.cloneNode(true)));
  ghost.inert = true;
  ghost.style.cssText = `position: absolute; z-index: 40; translate: -50% -50%`;
  const origin = board.getBoundingClientRect();
  ghost.style.left = `${from.x - origin.left}px`;
  ghost.style.top = `${from.y - origin.top}px`;
  ghost.style.setProperty('--card-width', `${from.width}px`);
  board.append(ghost);

  const frames = [{ opacity: 1 }, { opacity: 0, transform: `${offset(to, from)} scale(0.7)` }];
  animate(ghost, frames).onfinish = () => ghost.remove();
}

function ground(board: HTMLElement): void {
  for (const element of all(board, '[data-flying]')) delete element.dataset.flying;
  for (const flight of board.getAnimations({ subtree: true })) {
    if (flight.id === FLIGHT) flight.finish();
  }
}

/** Flies each card from where it was to where it is now. */
export function fly(board: HTMLElement, before: Layout | null): void {
  ground(board);
  const after = measure(board);
  const arrivals: { element: HTMLElement; transform: string }[] = [];

  for (const [id, now] of after.cards) {
    const was = before?.cards.get(id);
    const source = after.anchors.get(now.element.dataset.from ?? '');
    if (was && Math.hypot(was.x - now.x, was.y - now.y) > 1) {
      const transform = `${offset(was, now)} scale(${was.width / now.width})`;
      const move = was.element === now.element ? animate : flyOver;
      move(now.element, [{ transform }, { transform: 'none' }]);
    } else if (!was && source) {
      arrivals.push({ element: now.element, transform: offset(source, now) });
    }
  }

  const gap = Math.min(LONGEST_GAP_MS, DEAL_MS / arrivals.length);
  arrivals.forEach(({ element, transform }, index) => {
    // It starts edge on, and so turns face up as it flies.
    const frames = [{ transform: `${transform} scale(0, 0.9)` }, { transform: 'none' }];
    (arrivals.length === 1 ? flyOver : animate)(element, frames, index * gap);
  });

  for (const [id, was] of before?.cards ?? []) {
    const destination = after.anchors.get(was.element.dataset.to ?? '');
    if (destination && !after.cards.has(id)) flyAway(board, was, destination);
  }
}
