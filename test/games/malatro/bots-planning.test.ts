// The adviser on the order of jokers, and on the parts of the second edition.
import { describe, expect, test } from 'vitest';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { newJoker } from '../../../electron/games/malatro/jokers.ts';
import { after, facesOf, holding, selling } from './tables.ts';

const advise = (state, played) => malatro.advise(malatro.view(state), 1, played);
const choose = (state) => malatro.chooseMove(malatro.view(state), 'expert', 1);
const choiceOf = (advice, move) => advice.choices.find((choice) => choice.move === move);

/** Takes the hints until the round is over. */
function followed(state) {
  let now = state;
  for (let moves = 0; moves < 10 && now.phase === 'round'; moves++)
    now = after(now, advise(now).choices[0].move);
  return now;
}

const LAST_PLAY = { playsLeft: 1, discardsLeft: 0 };

describe('the order of jokers', () => {
  const DEAL_38 = `discard 0 1 4 7, discard 4 5 6 7, discard 0 1 5 7, play 0 1 2 3 5, play 0 1 4 5, buy 0,
    begin, play 0 1 2 5 6, play 0 1 2 5 6, buy 0, buy 3, begin, play 1 2 3 4 7, buy 2, buy 1,
    begin, play 2 3, buy 0, begin, play 0 2 3 4 6, sell 0, buy 0, begin, play 0 3, sell 3,
    buy 0, sell 2, buy 1, begin, play 0 5, sell 2, buy 2, begin, play 0 1 4 6, sell 1, buy 1,
    begin, play 1 2 5 6, begin, play 0 1 2 6 7, play 2 6, buy 6 2 3 4, begin, play 1 2 3 4 6,
    play 0 3 4, sell 2, buy 2, begin, discard 1 2 3 4, discard 1 2 4 7, play 0 1 2 3 5,
    play 1 2 3 6 7, play 0 3 5 6 7, discard 0 3 5 6 7`;

  test('a last play that wins only in another order is found', () => {
    const state = after(malatro.start({ mode: 'run' }, 38), ...DEAL_38.split(/,\s*/));
    const { choices, reason } = advise(state);
    expect(choices[0]).toMatchObject({ move: expect.stringMatching(/^move /), chance: 1 });
    expect(reason.code).toBe('order-wins');
    expect(choose(state)).toBe(choices[0].move);
    expect(followed(state).roundsWon).toBe(state.roundsWon + 1);
  });

  test('so is one that takes two moves', () => {
    // 30 x (2 + 5 + 8) x 2 x 2, which needs both factors last.
    const row = ['maestro', 'twins', 'apprentice', 'matchmaker'];
    const state = holding('KS KH', row, { ...LAST_PLAY, fixedTarget: 1800 });
    expect(advise(state).reason).toMatchObject({ code: 'order-wins', score: 1800 });
    expect(followed(state).roundsWon).toBe(1);
  });

  test('The Jailer is given the joker that is missed least', () => {
    const state = holding('KS KH', ['matchmaker', 'landlord'], {
      ...LAST_PLAY,
      bossId: 'jailer',
      fixedTarget: 300,
    });
    expect(advise(state).reason).toMatchObject({ code: 'order-wins', score: 300 });
  });

  test('a poor order is mended early in a round, and then left alone', () => {
    const state = holding('KS KH 9D 8C 5S 4H 3D 2C', ['maestro', 'hermit-crab', 'matchmaker'], {
      fixedTarget: 5000,
    });
    expect(advise(state).reason.code).toBe('better-order');
    expect(choose(after(state, choose(state)))).toMatch(/^(play|discard) /);
  });

  test('in the shop, the table and the sentence give the same figures', () => {
    const advice = advise(selling([], ['maestro', 'apprentice'], { money: 0 }));
    expect(advice.choices[0].score).toBeCloseTo(advice.reason.after, -0.01);
    expect(choiceOf(advice, 'begin').score).toBeCloseTo(advice.reason.before, -0.01);
  });
});

test.each([
  ['woodcutter', 'buy 1'],
  ['cynic', 'buy 0'],
])('before %s, the joker for the other suit is bought', (boss, move) => {
  const wares = ['forager', 'sweetheart'].map((id) => ({ kind: 'joker', id }));
  const state = selling(wares, [], { money: 4, roundsWon: 2, bosses: [boss] });
  expect(advise(state).choices[0].move).toBe(move);
});

describe('the second edition', () => {
  const opening = malatro.start({ mode: 'run', edition: 2 }, 1);
  const withKit = (state, kit) => ({ ...state, kit: { ...state.kit, ...kit } });
  const rowOf = (...ids) => ids.map((id) => newJoker(opening, id));

  function counter(wares, changes = {}) {
    const shop = { wares, sold: [], rerolls: 0, cards: facesOf('AD KS 9D 8H 3C') };
    return { ...opening, phase: 'shop', roundsWon: 1, pile: [], shop, ...changes };
  }

  test('a charm is spent to save a round, and kept when the round is safe', () => {
    const round = withKit(after(opening, 'begin'), { charms: ['horseshoe'] });
    const hand = facesOf('KS KH QS QH').map((face, id) => ({ id, face, faceDown: false }));
    const desperate = { ...round, hand, ...LAST_PLAY, fixedTarget: 170 };
    expect(advise(desperate).reason).toMatchObject({ code: 'rescues', before: 0 });
    expect(followed(desperate).phase).toBe('payout');
    expect(choose({ ...desperate, fixedTarget: 100 })).toMatch(/^play /);
  });

  test('a charm that wins the round by itself is used', () => {
    const boss = after({ ...opening, roundsWon: 2, bosses: ['giant'] }, 'begin');
    const total = malatro.view(boss).target / 1.5;
    const state = withKit(
      { ...boss, ...LAST_PLAY, total, hand: boss.hand.slice(0, 1) },
      { charms: ['bribe'] },
    );
    expect(choose(state)).toBe('use 0');
    expect(advise(state).choices[0]).toMatchObject({ move: 'use 0', chance: 1 });
  });

  test('a dye is bought, and used on the cards that it would change', () => {
    const state = counter([{ kind: 'charm', id: 'diamond-dye' }], {
      jokers: rowOf('greedy'),
      money: 3,
    });
    expect(advise(state).choices[0].move).toBe('buy 0');
    expect(advise(after(state, 'buy 0')).choices[0].move).toBe('use 0 1 3 4');
  });

  test('a pack is opened, and a joker is sold for the best in it', () => {
    const state = counter([{ kind: 'pack', id: 'troupe' }], { money: 6 });
    expect(advise(state).reason.code).toBe('worth-opening');

    const opened = after(state, 'buy 0');
    const pack = {
      id: 'troupe',
      wares: ['sweeper', 'maestro'].map((id) => ({ kind: 'joker', id })),
    };
    const jokers = rowOf('apprentice', 'strongman', 'matchmaker', 'pilgrim', 'twins');
    const full = { ...opened, jokers, campaign: { ...opened.campaign, pack } };
    expect(advise(full).reason).toMatchObject({
      code: 'makes-room',
      wanted: { key: 'joker.maestro' },
    });
    expect(choose(after(full, choose(full)))).toBe('pick 1');
  });

  test('a permit is bought with money to spare', () => {
    expect(choose(counter([{ kind: 'permit', id: 'overtime' }], { money: 30 }))).toBe('buy 0');
  });

  test.each([
    ['guest-star', 'skip'],
    ['makeover', 'begin'],
  ])('with no jokers, %s as the reward means %s', (reward, move) => {
    const state = { ...opening, campaign: { ...opening.campaign, rewards: [reward] } };
    expect(advise(state).choices[0].move).toBe(move);
  });
});
