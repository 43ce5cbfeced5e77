import { games } from '../../../electron/games/index.ts';
import { FAMILY_SCENES } from './family-scenes.ts';
import { LARGER_TABLE_SCENES } from './mille-bornes.ts';
import { PUZZLE_SCENES } from './puzzle-scenes.ts';
import { REVIEW_SCENES } from './review-scenes.ts';

/** Plays the player's seat as Normal would, until the table is as wanted. */
export async function playUntil(app, isThere) {
  for (let table = await app.settled(); !isThere(table); table = await app.settled()) {
    if (table.phase === 'over') throw new Error('The game ended before the scene was reached');
    if (table.phase === 'deciding') {
      const move = games[table.game].chooseMove(table.view, 'normal', 1);
      await app.move(move);
    } else {
      await app.act({ type: 'continue', selection: [] });
    }
  }
}

export const decidingAfter = (events) => (table) =>
  table.phase === 'deciding' && table.legalMoves.length > 1 && table.log.length >= events;

export async function showHint(app) {
  await app.menu('Hint');
  await app.page
    .getByRole('region', { name: app.named('Hint') })
    .getByRole('table')
    .waitFor();
}

const isOver = ({ phase }) => phase === 'over';
const CHEATS = { cheats: true };

/** Every kind of table, in an order in which each follows from the one before. */
export const TABLE_SCENES = {
  async 'Mickey Mantle, 18 cards with cheats'(app) {
    await app.deal('mickey-mantle', { computers: 2, first: 0 }, CHEATS);
  },
  async 'Mickey Mantle, a hint at a crowded table'(app) {
    await app.deal('mickey-mantle', { computers: 3 });
    await playUntil(app, decidingAfter(24));
    await showHint(app);
  },
  async 'Mickey Mantle, what skips show'(app) {
    await playUntil(app, ({ view }) => view.history.at(-1) === 'skip');
    await app.button('Cards they cannot have').click();
  },
  'Mickey Mantle, the end': (app) => playUntil(app, isOver),
  async 'Mickey Mantle, a review'(app) {
    await app.button('Review').click();
    await app.page.getByRole('slider').waitFor();
    await app.page.getByRole('progressbar').waitFor({ state: 'hidden', timeout: 120_000 });
  },
  ...REVIEW_SCENES,
  ...FAMILY_SCENES,
  async 'Mickey Mantle, six seats with house rules'(app) {
    const options = { seats: 6, opening: '7D', aces: 'low', passes: 3, length: 'match' };
    await app.deal('mickey-mantle', options, { ...CHEATS, level: 'normal' });
    await playUntil(app, decidingAfter(12));
    await app.button('What their hands hold').click();
  },
  async 'Mickey Mantle, between the deals of a match'(app) {
    await app.button('What their hands hold').click();
    await playUntil(app, ({ legalMoves }) => legalMoves.includes('next'));
  },
  ...PUZZLE_SCENES,
  async 'Mille Bornes, on the road with cheats'(app) {
    await app.deal('mille-bornes', { rules: 'standard' }, CHEATS);
    await playUntil(app, decidingAfter(70));
  },
  async 'Mille Bornes, the cards seen'(app) {
    await app.button('Cards seen').click();
  },
  async 'Mille Bornes, the extension'(app) {
    await app.page.keyboard.press('Escape');
    await app.deal('mille-bornes', { rules: 'standard' }, { deal: 1588 });
    await playUntil(app, ({ legalMoves }) => legalMoves.includes('extend'));
  },
  'Mille Bornes, the score sheet': (app) =>
    playUntil(app, ({ legalMoves }) => legalMoves.includes('next')),
  'Mille Bornes, the end': (app) => playUntil(app, isOver),
  ...LARGER_TABLE_SCENES,
  'Malatro, choosing jokers': (app) => app.deal('malatro', { mode: 'classic' }),
  async 'Malatro, a Classic round'(app) {
    await playUntil(app, ({ view }) => view.phase === 'round');
    await showHint(app);
  },
  'Malatro, the end': (app) => playUntil(app, isOver),
  'Malatro, choosing a blind': (app) =>
    app.deal('malatro', { mode: 'run', edition: 2, deck: 'witch', target: 1 }),
  async 'Malatro, cashing out'(app) {
    for (const move of ['begin', 'play 0']) await app.move(move);
  },
  'Malatro, the counter': (app) => app.move('collect'),
  async 'Malatro, an open pack'(app) {
    const { offers } = (await app.table()).view.run.shop;
    await app.move(`buy ${offers.findIndex(({ kind }) => kind === 'pack')}`);
  },
  async 'Malatro, what is in force'(app) {
    await app.button('This Run').click();
  },
  async 'Malatro, a charm'(app) {
    await app.page.keyboard.press('Escape');
    for (const move of ['pass', 'begin', 'begin']) await app.move(move);
    await app.page.locator('button.charm').click();
  },
  async 'Malatro, the combinations'(app) {
    await app.page.keyboard.press('Escape');
    await app.button('Combinations').click();
  },
  'Malatro, a round with a charm': (app) => app.page.keyboard.press('Escape'),
  async 'Malatro, a challenge’s shop'(app) {
    await app.deal('malatro', { mode: 'run', edition: 3, challenge: 'gold-rush', target: 1 });
    for (const move of ['begin', 'play 0 1 2 3 4', 'collect']) await app.move(move);
  },

  async 'Malatro, the shop'(app) {
    await app.deal('malatro', { mode: 'run', target: 100 }, CHEATS);
    await playUntil(app, ({ view }) => view.phase === 'shop' && view.roundsWon >= 5);
  },
  'Malatro, a boss': (app) => playUntil(app, ({ view }) => view.phase === 'round'),
};
