import { expect, test } from 'vitest';
import { Tracker } from '../../../renderer/games/mille-bornes/layout.ts';
import { after, game, position, statesOf } from '../../games/mille-bornes/positions.ts';

const kinds = (pieces) => pieces.map(({ card }) => card);

test('the piles are laid out as the rules have them, and no two cards share an id', () => {
  const states = statesOf({ rules: 'standard' }, 1588, (view) => game.chooseMove(view, 'easy', 0));
  const views = states.map((state) => game.openView(state, 0));
  expect(views.some(({ history }) => history.at(-1)?.type === 'coup')).toBe(true);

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
    expect(new Set(pieces.map(({ id }) => id)).size).toBe(101 - view.drawCount);
    if (hands[0].length > 0) tracker.choose(hands[0].at(-1));
  }
});

test.each([0, 1, 2])('of three like cards, the one chosen at place %i travels', (place) => {
  const state = position('jamb', { hand: '100 100 100', car: 'roll' });
  const tracker = new Tracker();
  const chosen = tracker.layOut(game.view(state, 0)).hands[0][place];
  tracker.choose(chosen);
  const { tableaux } = tracker.layOut(game.view(after(state, 'play 100'), 0));
  expect(tableaux[0].distance).toEqual([chosen]);
});
