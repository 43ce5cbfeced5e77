import { describe, expect, test } from 'vitest';
import { seatsAt } from '../../../shared/games/mille-bornes/table.ts';
import { after, game, positionAt, statesOf } from './positions.ts';

const PILE = '75 100 25 25';

/** Seat 0 gives the other team a Flat Tire. */
const hit = (hands, pile = PILE) =>
  after(
    positionAt(
      { rules: 'jamb', players: 4 },
      { hands: ['flat-tire roll', ...hands], cars: ['', 'roll'], pile },
    ),
    'play flat-tire',
  );

const asked = hit(['50', '50', '50 puncture-proof']);

describe('a coup out of turn', () => {
  test('is asked of the holder first, who may only make it or pass', () => {
    expect(game.toAct(asked)).toBe(3);
    expect(game.view(asked, 3)).toMatchObject({
      moves: ['coup', 'pass'],
      phase: { name: 'coup', hazard: 'flat-tire', safety: 'puncture-proof', outOfTurn: true },
    });
    expect(game.routineMove(asked)).toBeNull();
    expect(game.play(asked, 'draw').refusal.code).toBe('coup-or-pass');
  });

  test('takes a replacement and a full turn, and those between lose theirs', () => {
    const made = after(asked, 'coup');
    expect(made.cars[1]).toMatchObject({
      rolling: true,
      battle: ['roll'],
      safeties: [{ coup: true }],
    });
    expect(game.view(made, 3)).toMatchObject({ toAct: 3, moves: ['draw'] });
    expect(made.hands[3]).toEqual(['50', '75']);
    expect(game.toAct(after(made, 'draw', 'play 100'))).toBe(0);
  });

  test('once passed is gone, and the next seat moves', () => {
    const { state, events } = game.play(asked, 'pass');
    expect(events).toEqual([]);
    expect([game.toAct(state), game.legalMoves(state)]).toEqual([1, ['draw']]);
    const round = after(state, 'draw', 'discard 50', 'draw', 'discard 50');
    expect([game.toAct(round), game.legalMoves(round)]).toEqual([3, ['draw']]);
  });

  test('is an ordinary coup for the seat that is next', () => {
    const state = hit(['puncture-proof', '50', '50']);
    expect(game.legalMoves(state)).toEqual(['coup', 'draw']);
    expect(game.play(state, 'pass').refusal.code).toBe('nothing-to-pass');
  });

  test('is an ordinary coup if those between have no cards', () => {
    const state = hit(['', '', 'puncture-proof'], '');
    expect(game.legalMoves(state)).toEqual([
      'coup',
      'play puncture-proof',
      'discard puncture-proof',
    ]);
  });

  test('is not for a seat of another car', () => {
    const state = hit(['50', 'puncture-proof', '50']);
    expect([game.toAct(state), game.legalMoves(state)]).toEqual([1, ['draw']]);
  });

  test('comes to the third of three players', () => {
    const parts = { hands: ['stop', '50', 'right-of-way'], cars: ['', 'roll', 'roll'] };
    const state = positionAt({ rules: 'jamb', players: 3 }, parts);
    expect(game.toAct(after(state, 'play stop on 2'))).toBe(2);
    expect(game.toAct(after(state, 'play stop on 1'))).toBe(1);
  });

  test('may be typed, but not made by Enter alone', () => {
    const read = (text) => game.readMove(game.view(asked, 3), text, []);
    expect(['puncture', 'yes', 'Pass', 'no'].map((text) => read(text).move)).toEqual([
      'coup',
      'coup',
      'pass',
      'pass',
    ]);
    expect(read('').refusal.code).toBe('coup-or-pass');
  });
});

describe('its secret', () => {
  const { suspects, isAsking } = game.outOfTurn;

  test('is kept: the others see what they would if the safety lay in the pile', () => {
    const innocent = hit(['50', '50', '50 25'], '75 100 25 puncture-proof');
    expect([asked, innocent].map(isAsking)).toEqual([true, false]);
    expect([asked, innocent].map(suspects)).toEqual([[3], [3]]);
    for (const seat of [0, 1, 2, null])
      expect(game.view(asked, seat)).toStrictEqual(game.view(innocent, seat));
  });

  test('has no suspects once the safety is face up, or the next seat has drawn', () => {
    expect(suspects(hit(['50', '50', '50']))).toEqual([]);
    expect(suspects(after(asked, 'pass', 'draw'))).toEqual([]);
  });

  test.each([3, 4, 6])('shows in no other view or event of a game for %d', (players) => {
    const passes = (seen) =>
      seen.moves.includes('pass') ? 'pass' : game.chooseMove(seen, 'normal', 0);
    const states = [1, 2].flatMap((deal) => statesOf({ rules: 'standard', players }, deal, passes));
    const offers = states.filter(isAsking);
    expect(offers.length).toBeGreaterThan(0);

    for (const offer of offers) {
      const before = states[states.indexOf(offer) - 1];
      const { card, on, seat } = offer.history.at(-1);
      const hazard = on === undefined ? `play ${card}` : `play ${card} on ${on}`;
      const holder = game.toAct(offer);
      const unarmed = {
        ...before,
        hands: before.hands.with(
          holder,
          before.hands[holder].map(() => '25'),
        ),
      };
      const plain = game.play(unarmed, hazard);
      expect(game.toAct(before)).toBe(seat);
      expect(suspects(offer)).toContain(holder);
      expect(game.play(before, hazard).events).toEqual(plain.events);
      for (const other of [null, ...seatsAt({ players }).filter((one) => one !== holder)]) {
        expect(game.view(offer, other)).toStrictEqual(game.view(plain.state, other));
        expect(game.view(after(offer, 'pass'), other)).toStrictEqual(game.view(offer, other));
      }
    }
  });
});
