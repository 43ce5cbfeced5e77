import { expect, test } from 'vitest';
import { masksOf } from '../../../electron/games/mickey-mantle/bots/masks.ts';
import {
  cardsLeftAfter,
  emptyWorld,
  outsetOf,
  packMove,
} from '../../../electron/games/mickey-mantle/bots/compact/deal.ts';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { after, statesAtCustomTables, statesOfRandomGames, viewToAct } from './positions.ts';
import { scoresOf } from '../scores.ts';

function worldOf(state, slip) {
  const world = emptyWorld(state.hands.length);
  state.hands.forEach((hand, seat) => world.hands.set(masksOf(hand), seat * 4));
  world.slips.fill(slip);
  return world;
}

function leftAmongNormals(state) {
  const view = viewToAct(state);
  if (view.winner !== null) return view.counts;
  return leftAmongNormals(after(state, game.chooseMove(view, 'normal', 0)));
}

/** Each seat's exact chance, by the real rules, when every move is random. */
function chancesAtRandom(state) {
  if (game.toAct(state) === null)
    return scoresOf['mickey-mantle'](state).map((left) => Number(left === 0));
  const branches = game.legalMoves(state).map((move) => chancesAtRandom(after(state, move)));
  return state.hands.map(
    (_, seat) => branches.reduce((sum, chances) => sum + chances[seat], 0) / branches.length,
  );
}

test('without slips, a playout leaves the cards that a real deal among Normals does', () => {
  const states = [...statesOfRandomGames(15), ...statesAtCustomTables()];
  for (const state of states.filter((_, index) => index % 13 === 0)) {
    const outset = outsetOf(viewToAct(state));
    const world = worldOf(state, 0);
    for (const move of game.legalMoves(state)) {
      const left = cardsLeftAfter(packMove(move), outset, world).slice(0, state.hands.length);
      expect([...left]).toEqual(leftAmongNormals(after(state, move)));
    }
    expect(world).toEqual(worldOf(state, 0));
  }
});

test('with random players, each seat wins as often as it would by the real rules', () => {
  const rounds = 2000;
  let openEndings = 0;
  for (const state of statesOfRandomGames(60).filter(({ hands }) => hands.flat().length === 12)) {
    const [move] = game.legalMoves(state);
    const outset = outsetOf(viewToAct(state));
    const world = worldOf(state, 1);
    const wins = state.hands.map(() => 0);
    for (world.luck = 0; world.luck < rounds * 7919; world.luck += 7919) {
      wins[cardsLeftAfter(packMove(move), outset, world).indexOf(0)]++;
    }

    const chances = chancesAtRandom(after(state, move));
    chances.forEach((chance, seat) => expect(wins[seat] / rounds).toBeCloseTo(chance, 1));
    if (Math.max(...chances) < 0.9) openEndings++;
  }
  expect(openEndings).toBeGreaterThan(10);
});
