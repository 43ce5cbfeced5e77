import { describe, expect, test } from 'vitest';
import { FAMILIES } from '../../../shared/games/mille-bornes/cards.ts';
import { after, carOf, game, position } from './positions.ts';

describe.each(['jamb', 'standard'])('a coup fourré in %s', (rules) => {
  const hitBy = (hazard, parts) =>
    after(
      position(rules, { theirHand: `${hazard} roll`, car: 'roll', turn: 1, ...parts }),
      `play ${hazard}`,
    );
  const offered = hitBy('flat-tire', { hand: '50 puncture-proof', pile: '75 100 25' });

  test.each(Object.values(FAMILIES))('undoes $hazard', ({ hazard, safety }) => {
    const state = after(hitBy(hazard, { hand: `50 ${safety}` }), 'coup');
    expect(carOf(state, 0)).toMatchObject({
      rolling: true,
      limited: false,
      battle: ['roll'],
      speed: [],
      safeties: [{ card: safety, coup: true }],
    });
    expect(state.discards.at(-1)).toBe(hazard);
  });

  test('is offered before the draw, and automatic drawing waits for the answer', () => {
    expect(game.legalMoves(offered)).toEqual(['coup', 'draw']);
    expect(game.routineMove(offered)).toBeNull();
    expect(game.view(offered, 0).phase).toEqual({
      name: 'coup',
      hazard: 'flat-tire',
      safety: 'puncture-proof',
    });
    expect(game.play(offered, 'discard 50').refusal.code).toBe('coup-on-offer');
  });

  test('is not given away to the attacker', () => {
    expect(game.view(offered, 1).phase).toEqual({ name: 'draw' });
  });

  test('takes a replacement card, then a full turn', () => {
    const state = after(offered, 'coup');
    expect(game.view(state, 0)).toMatchObject({ moves: ['draw'], drawCount: 2 });
    expect(game.view(state, 0).hands[0]).toMatchObject({ cards: ['50', '75'], drawn: null });
    expect(game.toAct(after(state, 'draw', 'play 100'))).toBe(1);
  });

  test('is lost by drawing', () => {
    const drawn = after(offered, 'draw');
    expect(game.play(drawn, 'coup').refusal.code).toBe('no-coup');
    expect(carOf(after(drawn, 'play puncture-proof'), 0)).toMatchObject({
      needsRoll: true,
      safeties: [{ coup: false }],
    });
  });

  test('needs the matching safety, held before the hit', () => {
    const state = hitBy('flat-tire', { hand: 'extra-tank', pile: 'puncture-proof' });
    expect(game.legalMoves(state)).toEqual(['draw']);
    expect(game.legalMoves(after(state, 'draw'))).not.toContain('coup');
  });

  test('against a Speed Limit also ends a Stop, but not an Accident', () => {
    const rollsOn = (car) =>
      carOf(after(hitBy('speed-limit', { hand: 'right-of-way', car }), 'coup'), 0).rolling;
    expect(['', 'roll stop', 'roll accident'].map(rollsOn)).toEqual([true, true, false]);
  });

  test('whose replacement is the last card leads to a turn without a draw', () => {
    const state = after(hitBy('stop', { hand: 'right-of-way', pile: '75' }), 'coup');
    expect(game.legalMoves(state)).toEqual(['play 75', 'discard 75']);
  });

  test('with the pile empty stands beside the ordinary moves, for one move only', () => {
    const state = hitBy('accident', { hand: '50 driving-ace extra-tank', pile: '' });
    expect(game.legalMoves(state)).toEqual(
      expect.arrayContaining(['coup', 'play driving-ace', 'discard 50']),
    );
    expect(game.legalMoves(after(state, 'coup'))).toContain('play 50');
    expect(game.legalMoves(after(state, 'play extra-tank'))).not.toContain('coup');
  });

  test('with the last card in hand passes the turn', () => {
    const state = hitBy('stop', { hand: 'right-of-way', pile: '' });
    expect(game.toAct(after(state, 'coup'))).toBe(1);
  });
});
