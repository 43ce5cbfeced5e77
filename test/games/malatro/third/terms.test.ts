import { describe, expect, test } from 'vitest';
import { SeenRound } from '../../../../electron/games/malatro/bots/compact/seen-round.ts';
import { playout } from '../../../../electron/games/malatro/bots/playout.ts';
import { FIRST_EDITION } from '../../../../electron/games/malatro/editions/first/index.ts';
import { THIRD_EDITION } from '../../../../electron/games/malatro/editions/third/index.ts';
import { malatro } from '../../../../electron/games/malatro/index.ts';
import { randomFor } from '../../../../electron/games/random.ts';
import { PLAIN_RUN, SETS } from '../../../../shared/games/malatro/info.ts';
import { beaten, idsOf, lackingExamples, offersIn, withWares } from '../second/runs.ts';
import { after, figures, refusalOf } from '../tables.ts';
import { atBlind, inRound, inShop, PARTS, scored } from './runs.ts';

const FIVE = 'twins greedy devious maestro hydra';
const campaignOf = (state) => malatro.view(state).run.campaign;
const afterBoss = (setUp) => beaten(inRound('AS', { boss: 'warden', ...setUp }));
const seeds = Array.from({ length: 150 }, (_, seed) => seed);
const offered = (setUp) => seeds.flatMap((seed) => offersIn(inShop({ seed, ...setUp })));
const jokersOffered = (setUp) => offered(setUp).filter(({ kind }) => kind === 'joker');

describe('stakes', () => {
  const targetsAt = (stake) =>
    malatro.view(atBlind({ stake })).run.blinds.map(({ target }) => target);

  /** What is seen at the stake before, and at this one. */
  const STAKES = [
    [2, (stake) => beaten(inRound('AS', { stake, jokers: FIVE, money: 9 })).money, 9, 8],
    [3, (stake) => targetsAt(stake)[0], 1000, 1050],
    [
      4,
      (stake) => refusalOf(inShop({ stake, jokers: FIVE }), 'sell 0')?.code,
      undefined,
      'bound-joker',
    ],
    [5, (stake) => figures(scored('KS KH', { stake, played: ['pair'] })), '30 x 2', '30 x 1.8'],
    [6, (stake) => targetsAt(stake)[2], 1050, 1160],
    [
      7,
      (stake) => afterBoss({ stake, plays: { flush: 5 }, levels: { flush: 3 } }).levels.flush,
      3,
      2,
    ],
    [8, (stake) => idsOf(afterBoss({ stake, jokers: FIVE }).jokers)[1], 'greedy', 'devious'],
  ];

  test.each(STAKES)('stake %i adds its hardship', (stake, look, before, now) => {
    expect([look(stake - 1), look(stake)]).toEqual([before, now]);
  });

  test('stake 8 raises targets, and spares a row of three', () => {
    expect(targetsAt(8)[0] / targetsAt(7)[0]).toBeCloseTo(1.2, 1);
    expect(afterBoss({ stake: 8, jokers: 'twins greedy devious' }).jokers).toHaveLength(3);
  });

  test('each has an example', () => {
    expect(lackingExamples(PARTS.stakes.slice(1), STAKES)).toEqual([]);
  });

  test('a joker that cannot be sold has no such move', () => {
    const moves = malatro.legalMoves(inShop({ stake: 4, jokers: FIVE }));
    expect(moves.filter((move) => move.startsWith('sell'))).toEqual(['sell 1', 'sell 2']);
  });
});

test('the Patron’s Deck has a finish on every joker, and a slot fewer', () => {
  expect(jokersOffered({ deck: 'patron' }).filter(({ finish }) => !finish)).toEqual([]);
  expect(malatro.view(atBlind({ deck: 'patron' })).jokerSlots).toBe(4);
});

test('the Impresario’s Deck sells common jokers, and wins rare ones from bosses', () => {
  const rarities = (jokers) => [...new Set(jokers.map(({ rarity }) => rarity))];
  expect(rarities(jokersOffered({ deck: 'impresario' }))).toEqual(['common']);
  expect(rarities(malatro.view(afterBoss({ deck: 'impresario' })).jokers)).toEqual(['rare']);
});

describe('sets', () => {
  const setOf = ({ id }) => THIRD_EDITION.jokers.get(id).set;

  test('the first edition’s jokers are in none, and every other is in one', () => {
    const open = [...THIRD_EDITION.jokers.values()].filter(({ set }) => !set);
    expect(idsOf(open)).toEqual([...FIRST_EDITION.jokers.keys()]);
    expect([...PARTS.sets.keys()]).toEqual(SETS);
  });

  test('only those in play are offered, and no legend ever is', () => {
    const setsIn = (sets) => new Set(jokersOffered({ sets }).map(setOf));
    expect(setsIn([])).toEqual(new Set([undefined]));
    expect(setsIn(['smiths', 'legends'])).toEqual(new Set([undefined, 'smiths']));
    expect(setsIn(undefined)).toEqual(new Set([undefined, ...SETS.slice(0, -1)]));
  });

  test('Summons comes with the legends, and calls one at a cost', () => {
    const isOffered = (sets) => idsOf(offered({ sets })).includes('summons');
    expect([isOffered([]), isOffered(['legends'])]).toEqual([false, true]);
    const { jokers, target } = malatro.view(after(inShop({ charms: 'summons' }), 'use 0'));
    expect([jokers[0].rarity, target]).toEqual(['legendary', 1500]);
  });
});

test.each([{ sets: [] }, { challenge: 'flood' }, { stake: 7 }, { deck: 'patron' }])(
  'the second edition refuses %j',
  (later) =>
    expect(() => malatro.start({ ...PLAIN_RUN, edition: 2, ...later }, 1)).toThrow(RangeError),
);

test('no ante’s small blind is over 3.5 times the one before', () => {
  const { baseTargets } = THIRD_EDITION;
  const leaps = baseTargets.slice(1).map((target, ante) => target / baseTargets[ante]);
  expect(Math.max(...leaps)).toBeLessThanOrEqual(3.5);
});

test('Bribe gives back what the Jailer took, however the jokers have moved since', () => {
  const round = after(
    atBlind({ jokers: 'sweeper twins', boss: 'jailer', charms: 'bribe' }),
    'begin',
  );
  const moved = after(round, 'move 0 1');
  const guessed = playout.guess(malatro.view(moved), randomFor(1));
  const bribed = [round, moved, guessed].map((state) => after(state, 'use 0').discardsLeft);
  expect([round.discardsLeft, ...bribed]).toEqual([3, 5, 5, 5]);
});

test('a reward or a charm that would do nothing says so beforehand', () => {
  const idleWith = (jokers) => [
    ...campaignOf(atBlind({ jokers, reward: 'makeover' })).idle,
    ...campaignOf(inShop({ jokers, wares: 'charm:beeswax charm:bribe charm:calling-card' })).idle,
  ];
  expect(idleWith('')).toEqual(['makeover', 'beeswax']);
  expect(idleWith('twins')).toEqual([]);
  expect(idleWith(FIVE)).toEqual(['calling-card']);
});

test('the adviser knows which cards come face down after one is copied', () => {
  const round = after(atBlind({ boss: 'fog', charms: 'printing-press' }), 'begin', 'use 0 0');
  const faceDown = (hand) => hand.filter((card) => card.faceDown).length;
  for (const places of [[0], [0, 1], [0, 1, 2]]) {
    const move = `discard ${places.join(' ')}`;
    const seen = new SeenRound(malatro.view(round));
    seen.act({ discards: true, places }, seen.anyWorld);
    const guessed = playout.guess(malatro.view(round), randomFor(1));
    const real = faceDown(after(round, move).hand);
    expect([faceDown(seen.round.hand), faceDown(after(guessed, move).hand)]).toEqual([real, real]);
  }
});

test('the shop says what each offer would have added to the last play', () => {
  const round = { ...inRound('KS KH 2C', { jokers: 'twins', money: 50 }), fixedTarget: 1 };
  const shop = after(round, 'play 0 1', 'collect');
  const wares = 'joker:apprentice joker:greedy joker:leveller level:pair level:flush pack:cards';
  // The pair made 30 x 4. Apprentice goes before Twins.
  expect(campaignOf(withWares(shop, wares)).gains).toEqual([300, 0, -80, 150, 0, 0]);
});
