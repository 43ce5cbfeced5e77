// Playouts on the real rules, which also check the compact engines.
import { describe, expect, test } from 'vitest';
import { randomFor } from '../../electron/games/random.ts';
import { games } from '../../electron/games/index.ts';
import { playOut, weighMoves } from '../../electron/games/search/playout.ts';

import { playout as malatro } from '../../electron/games/malatro/bots/playout.ts';
import { playout as mickeyMantle } from './mickey-mantle/playout.ts';
import { playout as milleBornes } from './mille-bornes/playout.ts';

const PLAYOUTS = { 'mickey-mantle': mickeyMantle, 'mille-bornes': milleBornes, malatro };

const withPlayout = (id) => ({ ...games[id], playout: PLAYOUTS[id] });

const setUps = [];
for (const id of Object.keys(PLAYOUTS)) {
  const { specimen } = await import(`./${id}/specimen.ts`);
  setUps.push(...specimen.options.map((options) => ({ id, options, game: withPlayout(id) })));
}

/** What the seat to act sees at each move of one game. */
function viewsOf(game, options, seed) {
  const views = [];
  for (let state = game.start(options, seed); game.toAct(state) !== null && views.length < 250;) {
    views.push(game.view(state, game.toAct(state)));
    state = game.play(state, game.chooseMove(views.at(-1), 'easy', views.length)).state;
  }
  return views;
}

/** What an offer would have added to the last play is told of the past, which no guess has. */
const positionIn = (view) =>
  JSON.parse(JSON.stringify(view, (key, value) => (key === 'gains' ? undefined : value)));

describe.each(setUps)('$id $options', ({ game, options }) => {
  const views = viewsOf(game, options, 5);

  test('a guessed position has the view that it was guessed from', () => {
    for (const view of views) {
      const guessed = game.playout.guess(view, randomFor(1));
      expect(positionIn(game.view(guessed, game.toAct(guessed)))).toEqual(positionIn(view));
    }
  });

  test('what is hidden differs from guess to guess', () => {
    // Nothing has been dealt while a Run's first blind is being chosen.
    const dealt = views.find(({ phase }) => phase !== 'blind');
    const [one, other] = [1, 2].map((seed) => game.playout.guess(dealt, randomFor(seed)));
    expect(game.openView(one)).not.toEqual(game.openView(other));
  });

  test('every playout reaches an outcome', () => {
    for (const view of views.filter((_, place) => place % 10 === 0)) {
      const { chance } = playOut(game, game.playout.guess(view, randomFor(1)), view);
      expect(chance).toBeGreaterThanOrEqual(0);
      expect(chance).toBeLessThanOrEqual(1);
    }
  });
});

test.each([
  ['mickey-mantle', { computers: 3 }, 30],
  ['mickey-mantle', { seats: 5, aces: 'low', length: 'match' }, 90],
  ['mille-bornes', { rules: 'standard' }, 201],
  ['malatro', { mode: 'classic' }, 3],
])('in %s it agrees with the compact engine’s coach', (id, options, move) => {
  const game = withPlayout(id);
  const view = viewsOf(game, options, 5).at(move);
  const [best] = game.advise(view, 1).choices;
  const [same] = weighMoves(game, view, [best.move], { worlds: 300, seed: 1 });
  expect(Math.abs(same.chance - best.chance)).toBeLessThan(0.1);
});
