import { describe, expect, test } from 'vitest';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { after, classic, facesOf, facing, holding, named, playedBy, selling } from './tables.ts';

const advise = (state, played) => malatro.advise(malatro.view(state), 1, played);
const choose = (state, level) => malatro.chooseMove(malatro.view(state), level, 1);
const choiceOf = (advice, move) => advice.choices.find((choice) => choice.move === move);

const FOUR_HEARTS = 'AH QH 9H 4H 2C 7D 6S JC';

describe('in a round', () => {
  test('Easy plays at once, where Normal and Expert draw to a flush', () => {
    const state = classic(FOUR_HEARTS);
    expect(choose(state, 'easy')).toMatch(/^play /);
    expect(choose(state, 'normal')).toBe('discard 4 5 6 7');
    expect(choose(state, 'expert')).toBe('discard 4 5 6 7');
  });

  test('a winning play is named as such', () => {
    const { choices, reason } = advise(classic('2D 3D 4D 5D 6D'));
    expect(choices[0]).toMatchObject({ move: 'play 0 1 2 3 4', chance: 1, score: 960, cost: 0 });
    expect(reason).toEqual({
      code: 'wins-now',
      combination: 'straight-flush',
      score: 960,
      move: 'play 0 1 2 3 4',
      chanceOf: 'round',
    });
  });

  test('the chance of a last draw is the one that counting gives', () => {
    // Only a flush is enough: 9 hearts among 44 cards, and 4 drawn.
    const exact = 1 - (35 * 34 * 33 * 32) / (44 * 43 * 42 * 41);
    const state = holding(FOUR_HEARTS, ['sweetheart'], {
      playsLeft: 1,
      discardsLeft: 1,
      fixedTarget: 1300,
    });
    const advice = advise(state, 'play 7');
    expect(advice.choices[0].move).toBe('discard 4 5 6 7');
    expect(advice.choices[0].chance).toBeCloseTo(exact, 1);
    expect(advice.reason).toMatchObject({
      code: 'draws-to',
      combination: 'flush',
      chanceOf: 'blind',
    });
    expect(advice.reason.chance).toBeCloseTo(exact, 1);
    expect(named(advice.reason.kept)).toBe('AH QH 9H 4H');
    // A flush scores a little over the target, and anything else far less.
    expect(advice.reason.score).toBeGreaterThan(exact * 1300);
    expect(advice.reason.score).toBeLessThan(1100);

    const blunder = choiceOf(advice, 'play 7');
    expect(blunder).toMatchObject({ chance: 0, cost: advice.choices[0].chance });
    expect(blunder.error).toBeCloseTo(Math.sqrt((exact * (1 - exact)) / 1000), 2);
  });

  test('a hopeless round is ranked by score', () => {
    const advice = advise(
      holding('KS KH KD 2C 2D 7S', [], { playsLeft: 1, discardsLeft: 0 }),
      'play 0',
    );
    expect(advice).toMatchObject({ measure: 'score', reason: { code: 'best-score', score: 296 } });
    expect(choiceOf(advice, 'play 0').cost).toBe(296 - 15);
  });

  test('face-down cards are not looked at, even in the open view', () => {
    const state = facing('eclipse');
    expect(malatro.advise(malatro.openView(state), 1)).toEqual(advise(state));
  });
});

describe('choosing jokers', () => {
  test('against a fixed target, a weak joker is given back for the strongest pair', () => {
    let state = after(
      malatro.start({ mode: 'classic', target: 4500 }, 1),
      'add devious',
      'add scary-face',
    );
    const { jokers } = advise(state).reason;
    for (let moves = 0; moves < 5 && state.phase === 'jokers'; moves++) {
      state = after(state, advise(state).choices[0].move);
    }
    expect(state.phase).toBe('round');
    expect(jokers).toContainEqual({ key: 'joker.even-steven' });
    expect(
      malatro
        .view(state)
        .jokers.map(({ name }) => name)
        .sort(),
    ).toEqual(jokers.toSorted());
  });
});

describe('in the shop', () => {
  const joker = (id) => ({ kind: 'joker', id });

  test('the stronger joker is bought, with true figures', () => {
    const { choices, reason } = advise(
      selling([joker('host'), joker('maestro')], [], { money: 9 }),
    );
    expect(choices[0].move).toBe('buy 1');
    expect(reason).toMatchObject({
      code: 'strengthens',
      name: { key: 'joker.maestro' },
      chanceOf: 'run',
    });
    expect(reason.after / reason.before).toBeCloseTo(2, 2);
  });

  test('the weakest joker makes room', () => {
    const row = ['apprentice', 'strongman', 'shadow', 'host', 'twins'];
    const { choices, reason } = advise(selling([joker('maestro')], row, { money: 10 }));
    expect(choices[0].move).toBe('sell 3');
    expect(reason).toMatchObject({
      code: 'makes-room',
      name: { key: 'joker.host' },
      wanted: { key: 'joker.maestro' },
    });
  });

  test('a joker that multiplies is put after one that adds', () => {
    const state = selling([], ['maestro', 'apprentice'], { money: 0 });
    const { choices, reason } = advise(state);
    expect(reason.code).toBe('better-order');
    expect(reason.after).toBeGreaterThan(reason.before);
    expect(choose(after(state, choices[0].move), 'expert')).toBe('begin');
  });

  test('an earner is bought for later, spare money rerolls and scarce money is kept', () => {
    expect(advise(selling([joker('landlord')], [], { money: 5 })).reason.code).toBe('pays-later');
    expect(advise(selling([], [], { money: 80 })).reason).toMatchObject({
      code: 'look-again',
      price: 5,
    });
    expect(advise(selling([], [], { money: 7 })).reason).toMatchObject({
      code: 'save-money',
      interest: 1,
    });
  });

  test('a dye goes on the cards that it would change', () => {
    const dye = { kind: 'change', id: 'diamond-dye', cards: facesOf('AD KS 9D 8H 3C') };
    expect(advise(selling([dye], ['greedy'], { money: 3 })).choices[0].move).toBe('buy 0 1 3 4');
  });
});

test('Normal plays a Run to its end, and gets further than Easy', () => {
  const roundsWon = (level) =>
    [1, 2].reduce((sum, seed) => sum + playedBy(level, { mode: 'run' }, seed).at(-1).roundsWon, 0);
  expect(roundsWon('normal')).toBeGreaterThan(roundsWon('easy'));
});
