import { games } from '../../../electron/games/index.ts';

/** Plays the game on the table to its end, with the moves that the coach likes least. */
export async function playWorst(app) {
  for (let table = await app.settled(); table.phase !== 'over'; table = await app.settled()) {
    const { game, view, phase } = table;
    if (phase === 'deciding')
      await app.move(games[game].advise(view, 1, undefined, 0.05).choices.at(-1).move);
    else await app.act({ type: 'continue', selection: [] });
  }
}

/** They follow a review whose analysis is done, and has found a mistake. */
export const REVIEW_SCENES = {
  async 'Review, a mistake'(app) {
    await app.button('Worst').click();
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
};
