import { games } from '../../../electron/games/index.ts';

/** Plays the cards that the coach likes least, to the end or so many times. */
export async function makeSlips(app, times) {
  let choices = 0;
  for (let table = await app.settled(); table.phase !== 'over'; table = await app.settled()) {
    const { game, view, phase, legalMoves } = table;
    if (phase !== 'deciding') await app.act({ type: 'continue', selection: [] });
    else if (legalMoves.length > 1 && ++choices > times) await app.act({ type: 'concede' });
    else await app.move(games[game].advise(view, 1, undefined, 0.1).choices.at(-1).move);
  }
}

/** Deals Mickey Mantle, and makes slips in it. */
export async function playWorst(app, times = Infinity) {
  await app.deal('mickey-mantle', { computers: 2, first: 0 });
  await makeSlips(app, times);
}

/** The moves that a review's summary says mattered most. */
export const momentsOf = (app) =>
  app.page.getByRole('list', { name: app.named('What mattered most') }).getByRole('button');

/** Each follows from the one before. */
export const REVIEW_SCENES = {
  async 'Review, a mistake'(app) {
    await playWorst(app, 5);
    await app.button('Review').click();
    await momentsOf(app).first().click({ timeout: 120_000 });
    await app.page.getByRole('table').waitFor();
  },
  async 'Review, finding the better move'(app) {
    await app.button('Find the better move').click();
    await app.moveBox.waitFor();
  },
  async 'Review, the answer'(app) {
    await app.button('Show the answer').click();
    await app.page.getByRole('table').waitFor();
  },
  async 'An idea’s page'(app) {
    await app.request('idea', { game: 'mille-bornes', idea: 'saving-a-coup' });
    await app.button('Practise').waitFor();
  },
};
