// Larger tables of Mille Bornes. Every seat plays as the baseline does, which never changes.
import { easyMove } from '../../../electron/games/mille-bornes/bots/easy.ts';
import { milleBornes as game } from '../../../electron/games/mille-bornes/index.ts';
import { carsNamedFor } from '../../../shared/games/mille-bornes/moves.ts';

const MOST_DEALS = 5000;

/** Seat 0's view of each position of a game, for as many moves as are asked for. */
function viewsOf(options, deal, moves) {
  let state = game.start(options, deal);
  const views = [game.view(state, 0)];
  while (game.toAct(state) !== null && views.length <= moves) {
    state = game.play(state, easyMove(game.view(state, game.toAct(state)))).state;
    views.push(game.view(state, 0));
  }
  return views;
}

/** The first deal that soon shows seat 0 the view wanted, and whose last view `endsWell`. */
export function findDeal(options, isWanted, endsWell) {
  for (let deal = 1; deal <= MOST_DEALS; deal++) {
    if (!viewsOf(options, deal, 24).some(isWanted)) continue;
    if (!endsWell || endsWell(viewsOf(options, deal, Infinity).at(-1))) return deal;
  }
  throw new Error('No such deal was found');
}

/** A hazard that could go on either rival. */
export const hazardToAim = ({ playable, moves }) =>
  playable.find((card) => carsNamedFor(card, moves).length > 1);

export const isAskedOutOfTurn = ({ moves }) => moves.includes('pass');

export async function driveUntil(app, isThere) {
  for (;;) {
    const { view, phase } = await app.settled();
    if (isThere(view)) return view;
    if (phase === 'deciding') await app.move(easyMove(view));
    else await app.act({ type: 'continue', selection: [] });
    if (phase === 'over') throw new Error('The game ended first');
  }
}

/** Deals and plays up to the view wanted. */
export async function reach(app, options, isWanted, setUp = {}) {
  await app.deal('mille-bornes', options, { deal: findDeal(options, isWanted), ...setUp });
  return driveUntil(app, isWanted);
}

export const LARGER_TABLE_SCENES = {
  async 'Mille Bornes, aiming at one of three cars'(app) {
    const card = hazardToAim(
      await reach(app, { rules: 'jamb', players: 3, length: 'race' }, hazardToAim),
    );
    await app.page.locator(`[data-hand-card]:has([data-tip="${card}"])`).first().press('Enter');
    await app.button('Cancel').waitFor();
  },
  'Mille Bornes, the end of a race for three': (app) =>
    driveUntil(app, ({ phase }) => phase.name === 'over'),
  'Mille Bornes, a coup out of turn in two teams': (app) =>
    reach(app, { rules: 'standard', players: 4 }, isAskedOutOfTurn),
  async 'Mille Bornes, six players with cheats'(app) {
    const options = { rules: 'standard', players: 6, rightOfWay: 'limit-only' };
    await app.deal('mille-bornes', options, { deal: 3, cheats: true });
    await driveUntil(app, ({ history, moves }) => history.length >= 24 && moves.length > 1);
  },
};
