// These functions are sent to the page as text, so each refers to nothing outside itself.

/**
 * Plays flat out. It first takes up the game that an earlier kill left, for a few moves. Then it
 * deals its own, and concedes each after `patience` decisions at most, so that long games end too.
 */
export async function playTables({ below, pick }, { newGame, firstDeal, patience }) {
  const { request, onUpdate } = window.parlour;
  let [deal, decisionsLeft] = [firstDeal, 2];

  function dealNext() {
    decisionsLeft = patience - below(patience / 2);
    return request('deal', { newGame: { ...newGame, deal: deal++ }, abandon: null });
  }

  /** Random Card would never spend anything. */
  function inRun({ view, legalMoves }) {
    const movesOf = (verb) => legalMoves.filter((move) => move.split(' ')[0] === verb);
    const packs = movesOf('buy').filter(
      (move) => view.run.shop.offers[move.split(' ')[1]].kind === 'pack',
    );
    const wishes = [packs, ...['use', 'pick', 'buy', 'play', 'pass', 'begin'].map(movesOf)];
    return { type: 'move', move: pick(wishes.find((moves) => moves.length > 0)) };
  }

  function actionAt(table) {
    if (table.phase === 'curtain') return { type: 'lift' };
    if (table.phase === 'waiting') return { type: 'continue', selection: [] };
    if (decisionsLeft-- <= 0) return { type: 'concede' };
    return table.view.run ? inRun(table) : { type: 'random' };
  }

  onUpdate(({ changes }) => {
    const table = changes?.screen?.kind === 'table' && changes.screen;
    if (!table || table.phase === 'automatic') return;
    if (table.phase === 'over') dealNext();
    else request('act', { id: table.id, revision: table.revision, action: actionAt(table) });
  });
  const { value: refusal } = await request('resume', newGame.game);
  if (refusal) await dealNext();
}

/** Tries each puzzle up to twice and then asks for its answer, of which only the first may count. */
export async function solvePuzzles({ below, pick }, games) {
  const { request } = window.parlour;

  async function settled() {
    const { screen } = (await request('hello', null)).value;
    return screen.isThinking ? settled() : screen;
  }

  for (let posed = 0; ; posed++) {
    await request('puzzle', { game: games[posed % games.length], kind: 'any' });
    for (let tries = below(3); tries > 0; tries--) {
      const { id, legalMoves } = await settled();
      await request('act', { id, revision: 0, action: { type: 'move', move: pick(legalMoves) } });
    }
    await request('exercise-give-up', (await settled()).id);
  }
}
