import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveOf, Seat } from '../../../electron/games/malatro/bots/seat.ts';
import { faceKey } from '../../../electron/games/malatro/faces.ts';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { jokerOf } from '../../../electron/games/malatro/jokers/index.ts';
import {
  AVERAGE_LUCK,
  LUCK_SIDES,
  NO_LUCK,
} from '../../../electron/games/malatro/playout/tables.ts';
import { COMBINATIONS } from '../../../shared/games/malatro/pieces.ts';
import { anyPlaces, anyRound } from './arbitrary.ts';
import { after, eventOf, holding } from './tables.ts';

/** The playout's cards in the order in which they really lie. */
function trueWorld(seat, state) {
  const left = [...seat.anyWorld];
  const take = (face) =>
    left.splice(
      left.findIndex((piece) => faceKey(piece.face) === faceKey(face)),
      1,
    );
  return state.pile.flatMap(take);
}

test('the compact scorer agrees with the rules on any play', () => {
  const agrees = (state, places) => {
    const seat = new Seat(malatro.view(state));
    seat.sitDown(seat.anyWorld);
    const score = seat.round.score(seat.cardsAt(places, seat.anyWorld), NO_LUCK);
    const real = eventOf(state, `play ${places.join(' ')}`, 'scored');
    expect([COMBINATIONS[seat.round.kind], score]).toEqual([real.combination, real.score]);
  };
  fc.assert(fc.property(anyRound, anyPlaces, agrees), { seed: 1, numRuns: 2000 });
});

test('a compact round keeps step with the rules, move by move', () => {
  // A playout holds growth and money still, so the jokers that follow them are left out.
  const isSteady = ({ id }) => !jokerOf(id).growth && id !== 'tycoon';
  const keepsStep = (round) => {
    let state = { ...round, jokers: round.jokers.filter(isSteady) };
    const seat = new Seat(malatro.view(state));
    const { habit, round: compact } = seat;
    seat.sitDown(trueWorld(seat, state));
    const keyOf = ({ face, faceDown }) => `${faceKey(face)} ${faceDown}`;

    while (!compact.isOver) {
      const keys = state.hand.map(keyOf);
      expect(compact.hand.map(keyOf).sort()).toEqual(keys.toSorted());
      habit.decide();
      const chosen = compact.hand.filter((_, place) => habit.cards & (1 << place));
      const places = chosen.map((piece) => {
        const place = keys.indexOf(keyOf(piece));
        keys[place] = 'taken';
        return place;
      });
      state = after(state, moveOf({ discards: habit.discards, places: places.sort() }));
      if (habit.discards) compact.discard(habit.cards);
      else compact.play(habit.cards, NO_LUCK);
      expect(compact.total).toBe(state.total);
    }
    expect(state.phase).toBe('over');
  };
  fc.assert(fc.property(anyRound, keepsStep), { seed: 2, numRuns: 400 });
});

test('the die of a playout gives each chance joker its odds', () => {
  const seat = new Seat(malatro.view(holding('KS KH', ['gambler', 'coin-tosser'])));
  seat.sitDown(seat.anyWorld);
  const kings = seat.cardsAt([0, 1], seat.anyWorld);
  const scores = Array.from({ length: LUCK_SIDES }, (_, roll) => seat.round.score(kings, roll));
  expect(scores).toEqual([1560, 60, 120, 780, 120, 60]);
  expect(seat.round.score(kings, AVERAGE_LUCK)).toBe(450);
});
