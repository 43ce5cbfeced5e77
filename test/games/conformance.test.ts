// Runs on every registered game. Each supplies test/games/<id>/specimen.ts, which exports:
//   options                 the set-ups to try
//   deals                   how many games to play with each
//   effort                  if given, the part of its playouts that the coach spends here
//   candidateMoves(state)   moves in the game's notation, legal or not
//   cardsFound(state)       every card, wherever it lies
//   cardsExpected(state)    the cards there should be
//   rearrangeHidden(state, seat, chance)   the state with all that the seat cannot see redealt
import { deepStrictEqual } from 'node:assert';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomFor } from '../../electron/games/random.ts';
import { rulesOf } from '../../electron/games/index.ts';
import { LEVELS } from '../../shared/contract.ts';
import { GAME_IDS, infoOf } from '../../shared/games/index.ts';

const MOVE_LIMIT = 20_000;
const JUNK = ['', ' ', '__proto__', 'constructor', 'play', 'play ', 'x'.repeat(5000), null, 7, {}];

const throughJson = (value) => JSON.parse(JSON.stringify(value));

function freeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

/** States are frozen, so a rule that changes one throws. */
function playAtRandom(game, options, seed) {
  const states = [freeze(game.start(options, seed))];
  const moves = [];
  const random = randomFor(seed, 'conformance');
  while (game.toAct(states.at(-1)) !== null && moves.length < MOVE_LIMIT) {
    const state = states.at(-1);
    // Wholly random moves alone would seldom get far.
    const move =
      random.below(4) === 0
        ? random.pick(game.legalMoves(state))
        : game.randomMove(game.view(state, game.toAct(state)), random.below(1e9));
    moves.push(move);
    states.push(freeze(game.play(state, move).state));
  }
  return { seed, states, moves };
}

const setUps = [];
for (const id of GAME_IDS) {
  const game = rulesOf(id);
  const { specimen } = await import(`./${id}/specimen.ts`);
  for (const options of specimen.options) {
    setUps.push({ name: `${id} ${JSON.stringify(options)}`, id, game, specimen, options });
  }
}

describe.each(setUps)('$name', ({ id, game, specimen, options }) => {
  const played = Array.from({ length: specimen.deals }, (_, seed) =>
    playAtRandom(game, options, seed),
  );
  const states = played.flatMap((one) => one.states);
  const running = states.filter((state) => game.toAct(state) !== null);
  const decisions = running.filter((state) => game.legalMoves(state).length > 1);
  const some = (items, count) => randomFor(count, 'sample').shuffle(items).slice(0, count);
  const ownView = (state) => game.view(state, game.toAct(state));

  test('games end, with a result that the statistics can use', () => {
    const tallies = infoOf(id).figures.map((figure) => figure.tally);
    for (const one of played) {
      const last = one.states.at(-1);
      expect(game.toAct(last)).toBeNull();
      expect(game.legalMoves(last)).toEqual([]);
      expect(Number.isFinite(game.result(last).score)).toBe(true);
      expect(tallies).toEqual(expect.arrayContaining(Object.keys(game.result(last).tallies)));
    }
  });

  test('cards are conserved', () => {
    for (const state of states) {
      const expected = specimen.cardsExpected(state).toSorted().join();
      expect(specimen.cardsFound(state).toSorted().join()).toBe(expected);
    }
  });

  test('exactly the legal moves are accepted', () => {
    for (const state of some(states, 200)) {
      const legal = game.legalMoves(state);
      expect(new Set(legal).size).toBe(legal.length);
      const tried = new Set([...legal, ...specimen.candidateMoves(state), ...JUNK]);
      const accepted = [...tried].filter((move) => game.play(state, move).ok);
      expect(accepted).toEqual(legal);
    }
  });

  test('states, views and events survive JSON, and a deal replays alike', () => {
    for (const { seed, states: expected, moves } of played.slice(0, 3)) {
      let state = game.start(options, seed);
      moves.forEach((move, index) => {
        const outcome = game.play(throughJson(state), move);
        const view = game.view(state, 0);
        // Over whole matches, Node's comparison is several times quicker than Vitest's.
        deepStrictEqual(throughJson(outcome), outcome);
        deepStrictEqual(outcome.state, expected[index + 1]);
        deepStrictEqual(throughJson(view), view);
        state = outcome.state;
      });
    }
  });

  test('rearranging hidden cards changes no view', () => {
    let rearranged = 0;
    some(running, 200).forEach((state, index) => {
      Array.from({ length: infoOf(id).seating(options).count }).forEach((_, seat) => {
        const other = specimen.rearrangeHidden(state, seat, randomFor(index));
        expect(game.view(other, seat)).toEqual(game.view(state, seat));
        const shown = (one) => JSON.stringify(game.openView(one, seat));
        if (shown(other) !== shown(state)) rearranged++;
      });
    });
    expect(rearranged).toBeGreaterThan(0);
  });

  test('no view holds the seed', () => {
    const seed = 987_654_321;
    for (const state of playAtRandom(game, options, seed).states) {
      expect(JSON.stringify([game.view(state, 0), game.view(state, null)])).not.toContain(seed);
    }
  });

  test('rearranging hidden cards changes no move or hint, and both are legal', () => {
    some(decisions, 5).forEach((state, seed) => {
      const legal = game.legalMoves(state);
      const other = specimen.rearrangeHidden(state, game.toAct(state), randomFor(seed));
      for (const level of LEVELS) {
        const move = game.chooseMove(ownView(state), level, seed);
        expect(legal).toContain(move);
        expect(game.chooseMove(ownView(other), level, seed)).toBe(move);
      }

      const advice = game.advise(ownView(state), seed, legal.at(-1), specimen.effort);
      expect(throughJson(game.advise(ownView(other), seed, legal.at(-1), specimen.effort))).toEqual(
        advice,
      );
      const weighed = advice.choices.map((choice) => choice.move);
      expect(weighed).toContain(legal.at(-1));
      expect(legal).toEqual(expect.arrayContaining(weighed));
      expect(advice.choices.every(({ chance }) => chance >= 0 && chance <= 1)).toBe(true);
    });
  });

  test('every legal move is read by the game’s parser, and written back alike', async () => {
    const { parseMove, formatMove = String } = await import(`../../shared/games/${id}/moves.ts`);
    for (const legal of some(running, 50).map(game.legalMoves)) {
      expect(legal.map((move) => formatMove(parseMove(move)))).toEqual(legal);
    }
  });

  test('a routine move is the only legal one', () => {
    const routines = running.map((state) => [game.routineMove(state), game.legalMoves(state)]);
    const hidingAChoice = routines.filter(([move, legal]) => move && legal.join() !== move);
    expect(hidingAChoice).toEqual([]);
  });

  test('any typed text gets an answer', async () => {
    const anyState = fc.constantFrom(...some(running, 50));
    const anySelection = fc.uniqueArray(fc.nat(30), { maxLength: 8 });
    const reads = (state, text, selection) =>
      ['move', 'selection', 'refusal'].includes(
        game.readMove(ownView(state), text, selection).kind,
      );
    const anyText = fc.string({ unit: 'binary' });
    await fc.assert(fc.property(anyState, anyText, anySelection, reads), { seed: 1 });
  });
});
