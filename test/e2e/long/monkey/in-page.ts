// These functions are sent to the page as text, so each refers to nothing outside itself.
// An action that finds nothing to act on returns false, and is not counted.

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
    if (!element || element.disabled) return false;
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
    if (!field) return false;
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

/** A move that the rules allow, which gets further than luck would: past a curtain, into a pack. */
export function wits({ pick }) {
  const { request } = window.parlour;
  const verbOf = (move) => move.split(' ')[0];

  function actionAt({ phase, legalMoves }) {
    if (phase === 'curtain') return { type: 'lift' };
    if (phase === 'waiting' || legalMoves.length === 0) return { type: 'continue', selection: [] };
    // The verb comes first, or hundreds of plays would drown the one charm.
    const verb = pick([...new Set(legalMoves.map(verbOf))]);
    return { type: 'move', move: pick(legalMoves.filter((move) => verbOf(move) === verb)) };
  }

  return {
    async legalMove() {
      const shown = (await request('hello', null)).value.screen;
      if (!shown.legalMoves) return false;
      const { id, revision = 0 } = shown;
      const { error } = await request('act', { id, revision, action: actionAt(shown) });
      if (error) throw new Error(`A legal move was answered with "${error}"`);
    },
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
    const { id = '', revision = 0 } = (await request('hello', null)).value.screen;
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
      const { screen } = (await request('hello', null)).value;
      const table = screen.kind === 'table' ? screen : null;
      const move = pick([...kit.texts, ...(table?.legalMoves.slice(0, 20) ?? [])]);
      await send('preview', move);
      await send('act', { ...(await aim()), action: { type: 'move', move } });
    },
  };
}

/** Takes `count` actions from the repertoire. Returns the places that the page was in meanwhile. */
export async function romp({ below, pick }, actions, repertoire, count) {
  const places = new Set();
  for (let done = 0; done < count;) {
    for (const place of window.whereabouts?.() ?? []) places.add(place);
    if ((await actions[pick(repertoire)]()) === false) continue;
    done++;
    // Most actions wait for main to catch up. The rest race it.
    if (below(4)) await window.parlour.request('catch-up', null);
  }
  return [...places];
}

/** Gives the main window a `whereabouts`, which names all that it is showing. */
export function keepWhereabouts() {
  const state = {};
  window.parlour.onUpdate(({ changes }) => Object.assign(state, changes));
  window.whereabouts = () => {
    const { screen } = state;
    const [table, review, step] = ['table', 'review', 'exercise'].map((kind) =>
      screen?.kind === kind ? screen : null,
    );
    const [mistake, puzzle] = step?.back === 'review' ? [step] : [null, step];
    const places = [
      `language ${document.documentElement.lang.split('-')[0]}`,
      table && `table ${table.id}`,
      table?.phase === 'curtain' && 'curtain',
      table?.phase === 'over' && 'ending',
      table?.view.run?.campaign && `Run ${table.view.phase}`,
      table?.view.run?.campaign?.charms.length > 0 && 'Run charm',
      review && 'review',
      step?.guide && 'guided game',
      mistake && 'mistake',
      mistake?.tries.length > 0 && 'mistake tried',
      puzzle && `puzzle ${puzzle.game}`,
      puzzle?.words.next && 'puzzle graded',
      document.querySelector('dialog[open] .collection') && 'Collection',
    ];
    return places.filter(Boolean);
  };
}
