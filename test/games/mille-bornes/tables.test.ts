import { describe, expect, test } from 'vitest';
import { milleBornesInfo as info } from '../../../shared/games/mille-bornes/info.ts';
import { deckOf } from '../../../shared/games/mille-bornes/table.ts';
import { after, cards, deckWithout, FAST_600, game, positionAt } from './positions.ts';

const at = (players, parts, more) => positionAt({ rules: 'standard', players, ...more }, parts);
const refusalOf = (state, move) => game.play(state, move).refusal;

describe('setting up', () => {
  test.each([
    [2, 2, 101, 700, undefined],
    [3, 3, 101, 700, undefined],
    [4, 2, 106, 1000, 2],
    [6, 3, 106, 700, 3],
  ])('%d players have %d cars, %d cards and a trip of %d', (players, cars, size, target, teams) => {
    const options = { rules: 'standard', players };
    const seen = game.view(game.start(options, 1), 0);
    expect(seen.cars).toHaveLength(cars);
    expect(seen.hands.map(({ count }) => count)).toEqual(Array(players).fill(6));
    expect(seen).toMatchObject({ target, drawCount: size - 6 * players });
    expect(info.seating(options)).toEqual({ count: players, hasPerson: true, teams });
  });

  test('teams add one of each hazard', () => {
    expect(deckWithout(deckOf({}), { players: 4 })).toEqual(
      cards('accident flat-tire out-of-gas stop speed-limit'),
    );
  });

  test('cards are dealt one at a time from the first seat, which may be any', () => {
    const top = cards('25 50 75 '.repeat(5));
    const state = game.start({ rules: 'jamb', players: 3, first: 2 }, 1, [
      ...top,
      ...deckWithout(top),
    ]);
    expect(state.hands).toEqual(['50', '75', '25'].map((card) => Array(5).fill(card)));
    expect(game.toAct(state)).toBe(2);
    const firsts = Array.from(
      { length: 40 },
      (_, deal) => game.start({ rules: 'jamb', players: 6 }, deal).first,
    );
    expect(new Set(firsts).size).toBe(6);
  });

  test.each([
    [{ players: 5 }, '2, 3, 4 or 6'],
    [{ players: 4, first: 4 }, 'first seat'],
    [{ first: -1 }, 'first seat'],
    [{ length: 'rubber' }, '"match" or "race"'],
    [{ rightOfWay: true }, '"full" or "limit-only"'],
  ])('%j is refused by name', (options, message) => {
    expect(() => game.start({ rules: 'jamb', ...options }, 1)).toThrow(message);
  });

  test('defaults that are spelt out make the same state and variant, and the rest their own', () => {
    const spelt = { rules: 'jamb', players: 2, length: 'match', rightOfWay: 'full' };
    expect(game.start(spelt, 7)).toStrictEqual(game.start({ rules: 'jamb' }, 7));
    expect(info.variant(spelt)).toBe('jamb');
    expect(
      info.variant({ rules: 'standard', players: 4, length: 'race', rightOfWay: 'limit-only' }),
    ).toBe('standard+4-players+race+limit-only');
  });
});

describe('the order of play', () => {
  test('goes round the seats', () => {
    const state = at(4, { hands: ['50', '50', '50', '50'], turn: 2 });
    expect(game.toAct(after(state, 'discard 50'))).toBe(3);
    expect(game.toAct(after(state, 'discard 50', 'draw', 'discard 50'))).toBe(0);
  });

  test.each([
    [1, 2],
    [2, 0],
  ])('after a hand begun by seat %d, seat %d begins', (first, next) => {
    const state = at(3, { hands: ['100'], cars: [FAST_600], first });
    expect(game.toAct(after(state, 'play 100', 'finish', 'next'))).toBe(next);
  });

  test('passes over every seat without cards', () => {
    const { state, events } = game.play(
      at(4, { hands: ['50', '', '', 'roll'], pile: '' }),
      'discard 50',
    );
    expect(game.toAct(state)).toBe(3);
    expect(events.slice(1)).toEqual([1, 2].map((seat) => ({ type: 'passed-over', seat })));
  });

  test('ends the hand once the pile is empty and no seat holds a playable card', () => {
    const phaseWith = (card) =>
      game.view(after(at(3, { hands: ['50', '50', card], pile: '' }), 'discard 50')).phase.name;
    expect(['roll', 'speed-limit', 'stop'].map(phaseWith)).toEqual([
      'play',
      'play',
      'between-hands',
    ]);
  });
});

describe('partners', () => {
  test('share their piles and their two 200s', () => {
    const state = at(4, { hands: ['200', '50', '200 75'], cars: ['roll 200'] });
    const partners = after(state, 'play 200', 'draw', 'discard 50', 'draw');
    expect(refusalOf(partners, 'play 200').code).toBe('third-200');
    expect(after(partners, 'play 75').cars[0].miles).toBe(475);
  });

  test('do not see each other’s cards', () => {
    const { hands } = game.view(game.start({ rules: 'jamb', players: 4 }, 1), 2);
    expect(hands.map((hand) => hand.cards !== null)).toEqual([false, false, true, false]);
  });

  test('may extend for their car, and the turn passes', () => {
    const state = at(6, { hands: ['', '', '', '', '100'], cars: ['', FAST_600], turn: 4 });
    expect(game.view(after(state, 'play 100', 'extend'))).toMatchObject({
      target: 1000,
      extendedBy: 1,
      toAct: 5,
    });
  });

  test('in two teams drive through 700 without a choice', () => {
    const state = after(at(4, { hands: ['100'], cars: [FAST_600] }), 'play 100');
    expect(game.legalMoves(state)).toEqual(['draw']);
  });
});

describe('a hazard', () => {
  const three = (cars) => at(3, { hands: ['stop'], cars: ['roll', ...cars] });
  const open = three(['roll', 'roll 50']);

  test('names its car when there are three', () => {
    expect(game.legalMoves(open)).toEqual(['play stop on 1', 'play stop on 2', 'discard stop']);
    const { state, events } = game.play(open, 'play stop on 2');
    expect(state.cars.map(({ rolling }) => rolling)).toEqual([true, true, false]);
    expect(events).toEqual([{ type: 'played', seat: 0, card: 'stop', on: 2 }]);
  });

  test('names none when there are two', () => {
    const state = at(4, { hands: ['', '', '', 'stop'], cars: ['roll', 'roll'], turn: 3 });
    expect(refusalOf(state, 'play stop on 0').code).toBe('unknown-move');
    expect(after(state, 'play stop').cars[0].hazard).toBe('stop');
  });

  test.each([
    ['play stop', ['roll', ''], { code: 'choose-car', cars: [1] }],
    ['play stop', ['', ''], { code: 'no-target' }],
    ['play stop on 0', ['roll', 'roll'], { code: 'own-car' }],
    ['play stop on 3', ['roll', 'roll'], { code: 'no-such-car', cars: [1, 2] }],
    ['play stop on 2', ['roll', ''], { code: 'opponent-not-rolling', car: 2 }],
    ['play stop on 1', ['right-of-way', 'roll'], { code: 'opponent-safe', car: 1 }],
  ])('"%s" against %j is refused', (move, cars, refusal) => {
    expect(refusalOf(three(cars), move)).toMatchObject(refusal);
  });

  const read = (state, text, selection = []) => {
    const { move, refusal } = game.readMove(game.view(state, 0), text, selection);
    return move ?? refusal;
  };

  test.each(['stop on 2', 'Play Stop on car 2', 'red on green', 'stop on the green car'])(
    'may be typed as "%s"',
    (text) => expect(read(open, text)).toBe('play stop on 2'),
  );

  test('that is selected needs only its car', () => {
    expect(read(open, 'on red', [0])).toBe('play stop on 1');
  });

  test('that is typed needs a car only if it fits several', () => {
    expect(read(three(['', 'roll']), 'stop')).toBe('play stop on 2');
    expect(read(open, 'stop')).toEqual({ code: 'choose-car', card: 'stop', cars: [1, 2] });
    expect(read(open, 'stop on mauve')).toEqual({ code: 'no-such-car', cars: [1, 2] });
    expect(read(open, 'stop on blue').code).toBe('own-car');
    expect(read(at(4, { hands: ['stop'], cars: ['', 'roll'] }), 'stop on red')).toBe('play stop');
  });

  test('of the baseline hits the rival with most miles that it can, or the lowest car', () => {
    const easy = (cars) => game.chooseMove(game.view(three(cars), 0), 'easy', 0);
    expect(easy(['roll 25', 'roll 50'])).toBe('play stop on 2');
    expect(easy(['roll 25', 'roll 50 accident'])).toBe('play stop on 1');
    expect(easy(['roll 50', 'roll 50'])).toBe('play stop on 1');
  });

  test('is dead to the baseline only if every rival is safe', () => {
    const state = at(3, { hands: ['50 accident'], cars: ['', 'driving-ace', ''] });
    expect(game.chooseMove(game.view(state, 0), 'easy', 0)).toBe('discard 50');
  });
});

describe('Right of Way for limits only', () => {
  const house = (parts) => at(2, parts, { rightOfWay: 'limit-only' });

  test('lifts a limit, but neither starts a car nor cancels Stop', () => {
    const laidOn = (car) =>
      after(house({ hands: ['right-of-way'], cars: [car] }), 'play right-of-way').cars[0];
    expect(laidOn('speed-limit')).toMatchObject({ limited: false, rolling: false });
    expect(laidOn('roll stop')).toMatchObject({ hazard: 'stop', rolling: false });
  });

  test('bars Speed Limit alone', () => {
    const state = house({ hands: ['stop speed-limit'], cars: ['', 'roll right-of-way'] });
    expect(game.view(state, 0).playable).toEqual(['stop']);
  });

  test('leaves its owner needing Roll after a remedy, so the baseline keeps one', () => {
    const state = house({ hands: ['repair'], cars: ['roll right-of-way accident'] });
    expect(after(state, 'play repair').cars[0].rolling).toBe(false);
    const stuck = house({ hands: ['50 roll'], cars: ['roll right-of-way accident'] });
    expect(game.chooseMove(game.view(stuck, 0), 'easy', 0)).toBe('discard 50');
  });

  test('makes a coup against Speed Limit, which leaves a Stop in force, and none against Stop', () => {
    const hit = (hazard, car) =>
      after(house({ hands: [hazard, 'right-of-way'], cars: ['', car] }), `play ${hazard}`);
    expect(game.legalMoves(hit('stop', 'roll'))).toEqual(['draw']);
    expect(after(hit('speed-limit', 'roll stop'), 'coup').cars[1]).toMatchObject({
      limited: false,
      hazard: 'stop',
    });
  });
});
