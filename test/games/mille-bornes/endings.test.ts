import { describe, expect, test } from 'vitest';
import { after, game, position, SAFE_600 } from './positions.ts';
import { scoresOf } from '../scores.ts';

describe.each(['jamb', 'standard'])('%s', (rules) => {
  const at = (parts) => position(rules, parts);
  const phaseOf = (state) => game.view(state, 0).phase.name;
  const on700 = (parts) => after(at({ hand: '100 75', car: SAFE_600, ...parts }), 'play 100');

  describe('reaching 700', () => {
    test('asks to finish or extend, and allows nothing else', () => {
      expect(game.legalMoves(on700())).toEqual(['finish', 'extend']);
      expect(game.play(on700(), 'draw').refusal.code).toBe('extend-or-finish');
    });

    test('says what is at stake', () => {
      const { stakes } = game.view(on700({ theirCar: 'roll 25', totals: [3600, 0] }), 0).phase;
      const forfeit = rules === 'standard' ? 200 : 0;
      expect(stakes).toEqual({
        finishing: 1400,
        atRisk: 700,
        completing: 1900,
        forfeit,
        winners: [0],
      });
    });

    test('extending moves the target for both, and passes the turn', () => {
      const theirCar = 'roll 200 200 100 100';
      const state = after(on700({ theirHand: '100', theirCar }), 'extend');
      expect(game.view(state, 0)).toMatchObject({ target: 1000, toAct: 1, extendedBy: 0 });
      expect(game.legalMoves(after(state, 'draw', 'play 100'))).toEqual(['draw']);
    });

    test('extending when nobody can play on ends the hand unfinished', () => {
      const state = after(on700({ hand: '100', pile: '' }), 'extend');
      expect(game.view(state, 0)).toMatchObject({
        phase: { name: 'between-hands' },
        completedBy: null,
      });
    });
  });

  describe('with the draw pile empty', () => {
    test('play goes on without drawing', () => {
      const state = after(at({ hand: 'roll 50', theirHand: 'repair', pile: '' }), 'play roll');
      expect(game.legalMoves(state)).toEqual(['discard repair']);
      expect(game.play(state, 'draw').refusal.code).toBe('pile-empty');
    });

    test('a player with no cards is passed over', () => {
      const outcome = game.play(at({ hand: 'roll 50', pile: '' }), 'play roll');
      expect(outcome.events.at(-1)).toEqual({ type: 'passed-over', seat: 1 });
      expect(game.legalMoves(outcome.state)).toEqual(['play 50', 'discard 50']);
    });

    test("a safety's extra turn is lost with no card left", () => {
      const state = at({ hand: 'extra-tank', theirHand: 'roll', pile: '' });
      expect(game.toAct(after(state, 'play extra-tank'))).toBe(1);
    });

    test('the hand ends as soon as nobody holds a playable card', () => {
      const state = at({ hand: 'roll repair', theirHand: '100', pile: '' });
      expect(phaseOf(after(state, 'discard repair'))).toBe('play');
      expect(phaseOf(after(state, 'discard roll'))).toBe('between-hands');
    });

    test('even on the draw that empties it', () => {
      const drawing = (pile) =>
        after(at({ hand: 'repair', theirHand: '100', pile, stage: 'draw' }), 'draw');
      expect(['50', 'roll', '50 50'].map(drawing).map(phaseOf)).toEqual([
        'between-hands',
        'play',
        'play',
      ]);
    });
  });

  describe('the match', () => {
    // Seat 0 scores 1400 and seat 1 scores 25.
    const finishedFrom = (totals) => after(on700({ theirCar: 'roll 25', totals }), 'finish');

    test('counts finished hands only', () => {
      const running = on700({ totals: [900, 300] });
      expect([scoresOf['mille-bornes'](running), game.points(running)]).toEqual([[900, 300], 900]);
      const ended = finishedFrom([900, 300]);
      expect([scoresOf['mille-bornes'](ended), game.points(ended)]).toEqual([[2300, 325], 2300]);
      expect(game.view(ended, 0).sheet).toMatchObject({
        before: [900, 300],
        hand: [1400, 25],
        match: [2300, 325],
      });
    });

    test('waits between hands for the player, whoever finished', () => {
      const state = after(
        at({ theirHand: '100', theirCar: SAFE_600, turn: 1 }),
        'play 100',
        'finish',
      );
      expect([game.toAct(state), game.legalMoves(state), game.routineMove(state)]).toEqual([
        0,
        ['next'],
        null,
      ]);
      expect(game.play(state, 'draw').refusal.code).toBe('hand-over');
    });

    test.each([
      [[3575, 0], { name: 'between-hands' }],
      [[3600, 0], { name: 'over', winners: [0] }],
      [[3600, 4975], { name: 'between-hands' }],
      [[0, 4975], { name: 'over', winners: [1] }],
      [[3625, 4975], { name: 'over', winners: [0] }],
    ])('from %j comes to %j', (totals, phase) => {
      expect(game.view(finishedFrom(totals), 0).phase).toEqual(phase);
    });

    test('once over, refuses every move and gives its result', () => {
      const state = finishedFrom([3600, 4000]);
      expect(game.play(state, 'next').refusal.code).toBe('game-over');
      expect(game.result(state)).toEqual({
        won: true,
        score: 5000,
        tallies: { handsPlayed: 2, handsWon: 1, bestHand: 3600, coups: 0, miles: 700 },
      });
    });

    test('conceded in its first hand has no best hand', () => {
      const tallies = { handsPlayed: 0, handsWon: 0, coups: 0, miles: 0 };
      expect(game.result(on700())).toEqual({ won: false, score: 0, tallies });
    });

    test('lets Undo cross neither the end of a hand nor a deal', () => {
      const stops = (state, move) => game.play(state, move).events.some(game.stopsUndo);
      expect(stops(on700(), 'extend')).toBe(false);
      expect(stops(on700(), 'finish')).toBe(true);
      expect(stops(after(on700(), 'finish'), 'next')).toBe(true);
    });
  });
});
