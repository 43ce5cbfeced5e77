// These functions are sent to the page as text, so each refers to nothing outside itself.

/** Clicks, keys and typing, dispatched as events. */
export function paws({ below, pick }, kit) {
  const scope = () => document.querySelector('dialog:modal') ?? document;
  const pickShown = (selector) =>
    pick([...scope().querySelectorAll(selector)].filter((element) => element.checkVisibility()));
  const anywhere = () => ({ clientX: below(innerWidth), clientY: below(innerHeight) });
  const BUBBLING = { bubbles: true, cancelable: true };

  function point(element, type, fields) {
    const { x, y } = element.getBoundingClientRect();
    const pointer = { pointerId: 1, isPrimary: true, clientX: x, clientY: y };
    element.dispatchEvent(new PointerEvent(type, { ...BUBBLING, ...pointer, ...fields }));
  }

  function click(element) {
    if (!element || element.disabled) return;
    point(element, 'pointerover');
    point(element, 'pointerdown');
    element.focus?.({ preventScroll: true });
    point(element, 'pointerup');
    point(element, below(15) ? 'click' : 'contextmenu', { detail: 1 });
    if (below(10) === 0) point(element, 'click', { detail: 2 });
  }

  function press(key, fields = {}) {
    for (const type of ['keydown', 'keyup']) {
      document.activeElement.dispatchEvent(
        new KeyboardEvent(type, { ...BUBBLING, key, ...fields }),
      );
    }
  }

  function enter(text) {
    const field = pickShown('input[type=text], input[type=number], input[type=range], select');
    if (!field) return;
    if (field.type === 'range') field.value = below(Number(field.max) + 1);
    else if (field.options) field.selectedIndex = below(field.options.length);
    else field.value = text;
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, BUBBLING));
    field.form?.requestSubmit();
  }

  return {
    click: () => click(pickShown('button, input, summary, a, [tabindex]')),
    clickBoard: () => click(pickShown('main button, dialog button')),
    clickAnywhere: () => click(document.elementFromPoint(below(innerWidth), below(innerHeight))),
    drag() {
      const card = pickShown('[data-hand-card]') ?? document.body;
      point(card, 'pointerdown', anywhere());
      point(card, 'pointermove', anywhere());
      point(card, pick(['pointerup', 'pointercancel']), anywhere());
    },
    key() {
      const [ctrlKey, shiftKey, repeat] = [6, 4, 8].map((odds) => below(odds) === 0);
      press(pick(kit.keys), { ctrlKey, shiftKey, repeat });
    },
    type: () => enter(pick(kit.texts)),
    playOn: () => (scope() === document ? enter(pick(['', 'r'])) : scope().close()),
  };
}

/** Requests that the page itself would never send. */
export function forgeries({ below, pick }, kit) {
  const { request } = window.parlour;
  const oddities = [null, undefined, true, 0, 1, -1, 0.5, 2 ** 53 - 1, NaN, 1n, [], {}, new Map()];

  function junk() {
    const value = pick(pick([oddities, kit.texts, kit.words]));
    return pick([value, value, value, [value], { [pick(kit.texts)]: value }]);
  }

  function spoil(value) {
    if (value === null || typeof value !== 'object' || below(8) === 0) return junk();
    const copy = structuredClone(value);
    const key = pick(Object.keys(copy));
    copy[key] = spoil(copy[key]);
    return copy;
  }

  async function aim() {
    const { id, revision } = (await request('hello', null)).value.table ?? { id: '', revision: 0 };
    return { id, revision };
  }

  async function send(type, payload) {
    const { error } = await request(type, payload);
    if (error === 'failed') throw new Error(`Main failed on a forged "${type}" request`);
  }

  return {
    junkRequest: () => send(below(10) ? pick(kit.types) : junk(), junk()),
    async spoiltRequest() {
      const [type, sample] = pick(kit.samples);
      const payload = type === 'act' ? { ...(await aim()), ...sample } : sample;
      return send(type, below(4) ? spoil(payload) : payload);
    },
    async junkMove() {
      const { table } = (await request('hello', null)).value;
      const move = pick([...kit.texts, ...(table?.legalMoves.slice(0, 20) ?? [])]);
      await send('preview', move);
      await send('act', { ...(await aim()), action: { type: 'move', move } });
    },
  };
}

/** Takes `count` actions from the repertoire. Returns the screens that main showed meanwhile. */
export async function romp({ below, pick }, actions, repertoire, count) {
  if (!window.screensSeen) {
    window.screensSeen = new Set();
    window.parlour.onUpdate(({ changes }) => {
      const { table, review } = changes ?? {};
      if (table?.log.length) window.screensSeen.add(`${table.game} ${table.phase}`);
      if (review) window.screensSeen.add(`${review.game} review`);
    });
  }
  for (let done = 0; done < count; done++) {
    await actions[pick(repertoire)]();
    // Most actions wait for main to catch up. The rest race it.
    if (below(4)) await window.parlour.request('catch-up', null);
  }
  return [...window.screensSeen];
}
