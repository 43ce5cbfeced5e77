import type { Attachment } from 'svelte/attachments';
import { EASE, tempo } from '../app/motion.ts';

/** A press that moves less than this is a click. */
const SLACK_PX = 8;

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
      if (down.button !== 0) return;
      const drag = new AbortController();
      const { signal } = drag;
      const dragged = [...new Set([element, ...companions()])];
      let moved = false;
      let target: HTMLElement | undefined;

      function follow({ clientX, clientY }: PointerEvent): void {
        const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
        moved ||= Math.hypot(dx, dy) > SLACK_PX;
        if (!moved) return;
        for (const one of dragged) {
          one.dataset.dragged = '';
          one.style.translate = `${dx}px ${dy}px`;
        }
        target?.removeAttribute('data-hovered');
        target = targetAt(clientX, clientY, dragged);
        target?.setAttribute('data-hovered', '');
      }

      async function release({ type }: PointerEvent): Promise<void> {
        drag.abort();
        if (!moved) return;
        // The click that ends a drag must not also play the card.
        const swallow = (click: Event) => click.stopPropagation();
        addEventListener('click', swallow, { capture: true, signal: AbortSignal.timeout(0) });

        target?.removeAttribute('data-hovered');
        if (target && type === 'pointerup') await ondrop(target.dataset.drop ?? '');
        dragged.forEach(slideHome);
      }

      addEventListener('pointermove', follow, { signal });
      addEventListener('pointerup', release, { signal });
      addEventListener('pointercancel', release, { signal });
    }

    element.addEventListener('pointerdown', press);
    return () => element.removeEventListener('pointerdown', press);
  };
}
