async function openPuzzle(app, game) {
  await app.request('home');
  await app.request('puzzle', { game, kind: 'any' });
  await app.button('Show the answer').waitFor();
}

/** Each follows from the one before. */
export const PUZZLE_SCENES = {
  'A puzzle in Mille Bornes': (app) => openPuzzle(app, 'mille-bornes'),
  async 'A puzzle’s answer'(app) {
    await app.button('Show the answer').click();
    await app.button('Next').waitFor();
  },
  async 'The end of a daily deal'(app) {
    await app.deal('malatro', { mode: 'classic' }, { deal: 'daily' });
    const { id } = await app.table();
    await app.act({ type: 'concede' });
    await app.request('expert-result', id);
    await app.button('Play again').waitFor();
  },
};
