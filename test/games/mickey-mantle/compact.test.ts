import { expect, test } from 'vitest';
import { masksOf } from '../../../electron/games/mickey-mantle/bots/masks.ts';
import {
  emptyWorld,
  outsetOf,
  packMove,
  winnerAfter,
} from '../../../electron/games/mickey-mantle/bots/compact/deal.ts';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { after, statesOfRandomGames, viewToAct } from './positions.ts';

function worldOf(state, slip) {
  const world = emptyWorld(state.hands.length);
  state.hands.forEach((hand, seat) => world.hands.set(masksOf(hand), seat * 4));
  world.slips.fill(slip);
  return world;
}

function winnerAmongNormals(state) {
  const view = viewToAct(state);
  return view.winner ?? winnerAmongNormals(after(state, game.chooseMove(view, 'normal', 0)));
}

/** Each seat's exact chance, by the real rules, when every move is random. */
function chancesAtRandom(state) {
  if (game.toAct(state) === null) return game.scores(state).map((left) => Number(left === 0));
  const branches = game.legalMoves(state).map((move) => chancesAtRandom(after(state, move)));
  return state.hands.map(
    (_, seat) => branches.reduce((sum, chances) => sum + chances[seat], 0) / branches.length,
  );
}

test('without slips, a playout has the winner of a real game among Normals', () => {
  for (const state of statesOfRandomGames(30).filter((_, index) => index % 5 === 0)) {
    const outset = outsetOf(viewToAct(state));
    const world = worldOf(state, 0);
    for (const move of game.legalMoves(state)) {
      expect(winnerAfter(packMove(move), outset, world)).toBe(
        winnerAmongNormals(after(state, move)),
      );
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
      wins[winnerAfter(packMove(move), outset, world)]++;
    }

    const chances = chancesAtRandom(after(state, move));
    chances.forEach((chance, seat) => expect(wins[seat] / rounds).toBeCloseTo(chance, 1));
    if (Math.max(...chances) < 0.9) openEndings++;
  }
  expect(openEndings).toBeGreaterThan(10);
});
