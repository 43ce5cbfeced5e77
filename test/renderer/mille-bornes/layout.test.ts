import { expect, test } from 'vitest';
import { Tracker } from '../../../renderer/games/mille-bornes/layout.ts';
import { Vantage } from '../../../renderer/games/mille-bornes/seats.ts';
import { after, game, position, statesOf } from '../../games/mille-bornes/positions.ts';

const kinds = (pieces) => pieces.map(({ card }) => card);

test.each([
  [2, 101, 1588],
  [3, 101, 1601],
  [4, 106, 1588],
  [6, 106, 1588],
])(
  'the piles of %i players lie as the rules have them, each card with its own id',
  (players, deck, dealWithCoup) => {
    const states = statesOf({ rules: 'standard', players }, dealWithCoup, (view) =>
      game.chooseMove(view, 'easy', 0),
    );
    const all = states.map((state) => game.openView(state, 0));
    const coup = all.find(({ history }) => history.at(-1)?.type === 'coup');
    const views = all.filter(({ handNumber }) => handNumber === coup.handNumber);

    const tracker = new Tracker();
    for (const view of views) {
      const { hands, tableaux, discards } = tracker.layOut(view);
      expect(kinds(discards)).toEqual(view.discards);
      tableaux.forEach(({ battle, speed, distance, safeties }, seat) => {
        expect(view.cars[seat]).toMatchObject({
          battle: kinds(battle),
          speed: kinds(speed),
          distance: kinds(distance),
          safeties: safeties.map(({ card, coup = false }) => ({ card, coup })),
        });
      });
      const pieces = [hands, tableaux.map(Object.values), discards].flat(3);
      expect(new Set(pieces.map(({ id }) => id)).size).toBe(deck - view.drawCount);
      if (hands[0].length > 0) tracker.choose(hands[0].at(-1));
    }
  },
);

test.each([0, 1, 2])('of three like cards, the one chosen at place %i travels', (place) => {
  const state = position('jamb', { hand: '100 100 100', car: 'roll' });
  const tracker = new Tracker();
  const chosen = tracker.layOut(game.view(state, 0)).hands[0][place];
  tracker.choose(chosen);
  const { tableaux } = tracker.layOut(game.view(after(state, 'play 100'), 0));
  expect(tableaux[0].distance).toEqual([chosen]);
});

test('the table keeps its side behind the curtain, and no card flies when it lifts', () => {
  const state = game.start({ rules: 'jamb' }, 1);
  const [second, curtain, first, later] = [1, null, 0, 0].map((seat) => game.view(state, seat));
  const vantage = new Vantage();
  expect(vantage.follow(second)).toEqual({ near: 1, travelled: second });
  expect(vantage.follow(curtain)).toEqual({ near: 1, travelled: curtain });
  expect(vantage.follow(first)).toEqual({ near: 0, travelled: curtain });
  expect(vantage.follow(later).travelled).toBe(later);
});
