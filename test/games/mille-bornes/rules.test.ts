import { describe, expect, test } from 'vitest';
import { after, carOf, game, position, SAFE_600 } from './positions.ts';

const BREAKDOWNS = [
  ['accident', 'repair', 'driving-ace'],
  ['flat-tire', 'spare-tire', 'puncture-proof'],
  ['out-of-gas', 'gasoline', 'extra-tank'],
];

describe.each(['jamb', 'standard'])('%s', (rules) => {
  const at = (parts) => position(rules, parts);
  const refusalOf = (card, parts) =>
    game.play(at({ hand: card, ...parts }), `play ${card}`).refusal;
  const carAfter = (card, car) => carOf(after(at({ hand: card, car }), `play ${card}`), 0);

  describe('a turn', () => {
    const start = at({ hand: '50 roll', pile: '100 25 25', stage: 'draw' });

    test('begins with a draw, which is routine and names no card', () => {
      expect(game.legalMoves(start)).toEqual(['draw']);
      expect(game.routineMove(start)).toBe('draw');
      expect(game.play(start, 'play roll').refusal).toEqual({ code: 'must-draw' });
      expect(game.play(start, 'draw').events).toEqual([{ type: 'drew', seat: 0 }]);
    });

    test('keeps the drawn card beside the hand, hidden from the opponent', () => {
      const drawn = after(start, 'draw');
      expect(game.view(drawn, 0).hands[0]).toEqual({
        cards: ['50', 'roll'],
        count: 2,
        hasDrawn: true,
        drawn: '100',
      });
      expect(game.view(drawn, 1).hands[0]).toEqual({
        cards: null,
        count: 2,
        hasDrawn: true,
        drawn: null,
      });
      expect(game.play(drawn, 'draw').refusal).toEqual({ code: 'already-drawn' });
    });

    test('ends with a play, or the discard of any card', () => {
      const drawn = after(start, 'draw');
      expect(game.legalMoves(drawn)).toEqual([
        'play roll',
        'discard 50',
        'discard 100',
        'discard roll',
      ]);
      const seen = game.view(after(drawn, 'discard roll'), 0);
      expect(seen.hands[0]).toMatchObject({ cards: ['50', '100'], drawn: null });
      expect(seen.discards.at(-1)).toBe('roll');
      expect(seen).toMatchObject({ toAct: 1, drawCount: 2, moves: [] });
    });

    test.each([
      ['discard stop', 'not-in-hand'],
      ['play 30', 'unknown-move'],
      ['coup', 'no-coup'],
      ['extend', 'not-at-700'],
      ['finish', 'not-at-700'],
      ['next', 'hand-not-over'],
    ])('refuses %s', (move, code) => {
      expect(game.play(after(start, 'draw'), move).refusal.code).toBe(code);
    });
  });

  describe('Roll', () => {
    test.each(['', 'roll stop', 'roll accident repair'])('starts the car "%s"', (car) => {
      expect(refusalOf('25', { car }).code).toBe('needs-roll');
      expect(carAfter('roll', car)).toMatchObject({
        rolling: true,
        hazard: null,
        needsRoll: false,
      });
    });

    test('does not go on a rolling car', () => {
      expect(refusalOf('roll', { car: 'roll' }).code).toBe('already-rolling');
    });
  });

  describe('distance', () => {
    test('adds its miles', () => {
      expect(carAfter('75', 'roll 200 25').miles).toBe(300);
    });

    test('may not pass the target', () => {
      const car = `${SAFE_600} 50`;
      expect(refusalOf('75', { car })).toEqual({
        code: 'past-target',
        card: '75',
        target: 700,
        milesLeft: 50,
      });
      expect(refusalOf('75', { car, extendedBy: 1 })).toBeUndefined();
    });

    test('is at most 50 under a limit, until End of Limit', () => {
      const car = 'roll speed-limit';
      expect(carAfter('50', car).miles).toBe(50);
      expect(refusalOf('75', { car }).code).toBe('over-limit');
      expect(carAfter('end-of-limit', car)).toMatchObject({ limited: false, rolling: true });
    });

    test('allows two 200s and no third', () => {
      expect(carAfter('200', 'roll 200').miles).toBe(400);
      expect(refusalOf('200', { car: 'roll 200 200' }).code).toBe('third-200');
    });
  });

  describe('hazards', () => {
    test.each(['accident', 'flat-tire', 'out-of-gas', 'stop'])(
      '%s goes only on a rolling car',
      (card) => {
        const hit = after(at({ hand: card, theirCar: 'roll' }), `play ${card}`);
        expect(carOf(hit, 1)).toMatchObject({
          hazard: card,
          rolling: false,
          battle: ['roll', card],
        });
        for (const theirCar of ['', 'roll stop', 'roll accident repair']) {
          expect(refusalOf(card, { theirCar }).code).toBe('opponent-not-rolling');
        }
      },
    );

    test.each(['', 'roll', 'roll stop', 'speed-limit end-of-limit'])(
      'Speed Limit goes on "%s"',
      (theirCar) => {
        const hit = after(at({ hand: 'speed-limit', theirCar }), 'play speed-limit');
        expect(carOf(hit, 1)).toMatchObject({ limited: true, rolling: theirCar === 'roll' });
      },
    );

    test('a second Speed Limit does not', () => {
      expect(refusalOf('speed-limit', { theirCar: 'speed-limit' }).code).toBe('already-limited');
    });
  });

  describe.each(BREAKDOWNS)('%s', (hazard, remedy, safety) => {
    const car = `roll ${hazard}`;

    test('lets nothing but its own remedy follow', () => {
      const wrongRemedy = remedy === 'repair' ? 'gasoline' : 'repair';
      for (const card of ['roll', '25', wrongRemedy]) {
        expect(refusalOf(card, { car })).toEqual({ code: 'needs-remedy', card, hazard, remedy });
      }
      expect(refusalOf(remedy, { car: 'roll' }).code).toBe('nothing-to-remedy');
    });

    test.each([remedy, safety])('is cancelled by %s, and a Roll is still needed', (card) => {
      expect(carAfter(card, car)).toMatchObject({ hazard: null, needsRoll: true, rolling: false });
    });

    test('is barred by its safety', () => {
      const refusal = refusalOf(hazard, { theirCar: `roll ${safety}` });
      expect(refusal).toEqual({ code: 'opponent-safe', card: hazard, safety });
    });

    test('stops the owner of Right of Way only until its remedy', () => {
      expect(carAfter('right-of-way', car)).toMatchObject({ hazard, rolling: false });
      expect(carAfter(remedy, `right-of-way ${hazard}`).rolling).toBe(true);
    });
  });

  describe('a safety', () => {
    test('gives another turn, with its draw', () => {
      const state = after(at({ hand: 'extra-tank 25' }), 'play extra-tank');
      expect([game.toAct(state), game.legalMoves(state)]).toEqual([0, ['draw']]);
    });

    test('leaves other hazards in force', () => {
      expect(carAfter('extra-tank', 'roll speed-limit accident')).toMatchObject({
        hazard: 'accident',
        limited: true,
      });
    });

    test.each(['', 'roll stop speed-limit', 'roll accident repair'])(
      'Right of Way frees "%s"',
      (car) => {
        expect(carAfter('right-of-way', car)).toMatchObject({ rolling: true, limited: false });
      },
    );

    test('Right of Way bars Stop and Speed Limit, and makes Roll needless', () => {
      expect(refusalOf('stop', { theirCar: 'right-of-way' }).code).toBe('opponent-safe');
      expect(refusalOf('speed-limit', { theirCar: 'right-of-way' }).code).toBe('opponent-safe');
      expect(refusalOf('roll', { car: 'right-of-way' }).code).toBe('already-rolling');
    });
  });
});
