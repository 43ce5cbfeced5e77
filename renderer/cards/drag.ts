import type { Attachment } from 'svelte/attachments';
import { EASE, tempo } from '../app/motion.ts';
import { ignoreClick } from '../app/stray-presses.ts';

/** A card follows a press that moves farther than this. */
const SLACK_PX = 8;
/** A press that never goes farther than this has only slipped, and is still a click. */
const SLIP_PX = 30;

function targetAt(x: number, y: number, dragged: HTMLElement[]): HTMLElement | undefined {
  return document
    .elementsFromPoint(x, y)
    .filter((element) => !dragged.some((one) => one.contains(element)))
    .map((element) => element.closest<HTMLElement>('[data-drop]'))
    .find((target) => target !== null);
}

function slideHome(element: HTMLElement): void {
  const { translate } = element.style;
  element.style.translate = '';
  delete element.dataset.dragged;
  element.animate([{ translate }, { translate: '0 0' }], { duration: 200 * tempo(), easing: EASE });
}

/**
 * Lets an element be dragged onto anything marked `data-drop="name"`, which is marked
 * `data-hovered` meanwhile. The element stays where it was dropped until `ondrop` settles.
 * Its `companions` move with it.
 */
export function draggable(
  ondrop: (target: string) => unknown,
  companions: () => Iterable<HTMLElement> = () => [],
): Attachment<HTMLElement> {
  return (element) => {
    function press(down: PointerEvent): void {
      if (down.button !== 0 || !down.isPrimary) return;
      const drag = new AbortController();
      const { signal } = drag;
      const dragged = [...new Set([element, ...companions()])];
      let farthest = 0;
      let target: HTMLElement | undefined;

      function follow({ clientX, clientY, pointerId }: PointerEvent): void {
        if (pointerId !== down.pointerId) return;
        const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
        farthest = Math.max(farthest, Math.hypot(dx, dy));
        if (farthest <= SLACK_PX) return;
        for (const one of dragged) {
          one.dataset.dragged = '';
          one.style.translate = `${dx}px ${dy}px`;
        }
        target?.removeAttribute('data-hovered');
        target = farthest > SLIP_PX ? targetAt(clientX, clientY, dragged) : undefined;
        target?.setAttribute('data-hovered', '');
      }

      /** A second finger calls the whole press off. */
      async function finish(event: PointerEvent): Promise<void> {
        if (event === down) return;
        drag.abort();
        const isRelease = event.type === 'pointerup' && event.pointerId === down.pointerId;
        const isOnElement = event.target instanceof Node && element.contains(event.target);
        if (isRelease && isOnElement && farthest <= SLACK_PX) return;

        // The browser's own click may or may not follow, so it is never the one that counts.
        ignoreClick();
        target?.removeAttribute('data-hovered');
        if (isRelease && farthest <= SLIP_PX) element.click();
        else if (isRelease && target) await ondrop(target.dataset.drop ?? '');
        if (farthest > SLACK_PX) dragged.forEach(slideHome);
      }

      addEventListener('pointermove', follow, { signal });
      for (const type of ['pointerup', 'pointercancel', 'pointerdown'] as const) {
        addEventListener(type, finish, { signal });
      }
    }

    element.addEventListener('pointerdown', press);
    return () => element.removeEventListener('pointerdown', press);
  };
}
