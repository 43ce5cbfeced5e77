import { describe, expect, test } from 'vitest';
import { draw } from '../../../electron/games/malatro/hand.ts';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { after, classic, eventOf, holding, named, refusalOf, stacked } from './tables.ts';
import { scoresOf } from '../scores.ts';

const TOP = '2D 3D 4D 5D 6D KS QH 9C AS AH AC';
const choosing = malatro.start({ mode: 'classic' }, 1);
const handOf = (state) => named(malatro.view(state).hand.map(({ face }) => face));

test('jokers are added and removed before any card is seen', () => {
  const state = after(choosing, 'add greedy', 'add devious', 'remove 0', 'add scary-face');
  expect(malatro.view(state).jokers.map(({ id }) => id)).toEqual(['devious', 'scary-face']);
  expect(malatro.view(state).hand).toEqual([]);
  expect(malatro.legalMoves(state)).toEqual(['remove 0', 'remove 1', 'begin']);
});

test('the target follows the jokers and the kickers, unless one is given', () => {
  const target = (...setUp) => malatro.view(classic(TOP, ...setUp)).target;
  expect(target({}, ['even-steven'])).toBeGreaterThan(target());
  expect(target({ kickers: false }, ['even-steven'])).toBeLessThan(target({}, ['even-steven']));
  expect(target({}, ['greedy', 'devious'])).toBe(target({}, ['devious', 'greedy']));
  expect(target({ target: 123 }, ['greedy'])).toBe(123);
});

test('kept cards stay in order and new ones follow', () => {
  const state = after(classic(TOP), 'discard 1 3', 'play 0');
  expect(handOf(state)).toBe('4D 6D KS QH 9C AS AH AC');
  expect(malatro.view(state)).toMatchObject({ playsLeft: 2, discardsLeft: 2, pileCount: 41 });
  expect(malatro.view(state).hand.map(({ id }) => id)).toEqual([2, 4, 5, 6, 7, 8, 9, 10]);
});

test('reaching the target exactly wins at once', () => {
  const state = after(classic(TOP, { target: 5060 }, ['greedy', 'devious']), 'play 0 1 2 3 4');
  expect(scoresOf.malatro(state)).toEqual([5060]);
  expect(malatro.toAct(state)).toBeNull();
  expect(malatro.result(state)).toEqual({
    won: true,
    score: 5060,
    tallies: { roundsWon: 1, bestPlay: 5060 },
  });
  expect(refusalOf(state, 'play 0').code).toBe('game-over');
});

test('running out of plays loses', () => {
  const { state, events } = malatro.play(
    after(classic(TOP, { target: 25 }), 'play 0', 'play 0'),
    'play 0',
  );
  expect(events.at(-1)).toEqual({ type: 'lost', total: 24, target: 25 });
  expect(malatro.result(state)).toEqual({
    won: false,
    score: 24,
    tallies: { roundsWon: 0, bestPlay: 9 },
  });
});

test('only the open view has the order of the deck', () => {
  const state = classic(TOP);
  expect(malatro.view(state).pile).toBeNull();
  expect(named(malatro.view(state).unseen)).toMatch(/^AC AD AH AS KC KD KH QC /);
  expect(named(malatro.openView(state).pile)).toMatch(/^AS AH AC 2C /);
});

test('bad options and decks are turned away with the cause', () => {
  expect(() => malatro.start({ mode: 'endless' }, 1)).toThrow('Classic or as a Run');
  expect(() => malatro.start({ mode: 'classic', target: 0 }, 1)).toThrow('1 or more');
  expect(() => malatro.start({ mode: 'classic' }, 1, stacked('AS').slice(1))).toThrow('52 cards');
});

describe('refusals', () => {
  const round = classic(TOP);

  test('too-many-cards guards the hand', () => {
    expect(draw(round, 1).refusal).toEqual({ code: 'too-many-cards', limit: 8 });
    const short = { ...round, hand: round.hand.slice(2) };
    expect(draw(short, 3).refusal.code).toBe('too-many-cards');
    expect(draw(short, 2).state.hand).toHaveLength(8);
  });

  test.each([
    ['too-many-jokers', 'add scary-face', after(choosing, 'add greedy', 'add devious')],
    ['invalid-card-index', 'play 8', round],
    ['invalid-card-index', 'play -1', round],
    ['invalid-card-index', 'play 1 1', round],
    ['invalid-card-index', 'discard 2 1', round],
    ['invalid-joker-index', 'remove 0', choosing],
    ['invalid-joker-index', 'remove 1', after(choosing, 'add greedy')],
    ['too-many-plays', 'play 0', after(round, 'play 0', 'play 0', 'play 0')],
    ['too-many-discards', 'discard 0', after(round, 'discard 0', 'discard 0', 'discard 0')],
    ['invalid-play-size', 'play', round],
    ['invalid-play-size', 'play 0 1 2 3 4 5', round],
    ['invalid-play-size', 'discard 0 1 2 3 4 5', round],
    ['duplicate-joker', 'add greedy', after(choosing, 'add greedy')],
    ['unknown-joker', 'add maestro', choosing],
    ['wrong-phase', 'play 0', choosing],
    ['wrong-phase', 'add greedy', round],
    ['wrong-phase', 'reroll', round],
    ['unknown-move', 'fold', round],
  ])('%s for "%s"', (code, move, state) => {
    expect(refusalOf(state, move).code).toBe(code);
  });
});

test('played cards are laid out in the order in which they score', () => {
  const { cards } = eventOf(holding('9D KD 10C JH 8S'), 'play 0 1 2 3 4', 'scored');
  expect(named(cards.map(({ face }) => face))).toBe('KD JH 10C 9D 8S');
});
