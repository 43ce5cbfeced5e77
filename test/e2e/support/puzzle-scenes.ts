import { rungRequest } from '../../../shared/ladder.ts';
import { dealInPage } from './requests.ts';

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
  async 'A guided game'(app) {
    await app.request('lesson', { game: 'mille-bornes', place: 1 });
    await app.page.locator('p.guide').waitFor();
  },

  async 'The end of a rung'(app) {
    await app.page.evaluate(dealInPage, rungRequest('mille-bornes', 0));
    await app.act({ type: 'concede' });
    await app.button('Play again').waitFor();
  },

  async 'The end of a daily deal'(app) {
    await app.deal('malatro', { mode: 'classic' }, { deal: 'daily' });
    const { game, daily: day } = await app.table();
    await app.act({ type: 'concede' });
    await app.request('expert-result', { game, daily: 'daily', day });
    await app.button('Play again').waitFor();
  },
};
