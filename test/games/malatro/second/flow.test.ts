import { describe, expect, test } from 'vitest';
import { malatro } from '../../../../electron/games/malatro/index.ts';
import { after, eventOf, refusalOf } from '../tables.ts';
import {
  atBlind,
  beaten,
  choicesIn,
  idsOf,
  inRound,
  inShop,
  lackingExamples,
  offersIn,
  PARTS,
} from './runs.ts';

const FULL_ROW = 'greedy twins maestro host candle';

const blindIn = (state) => malatro.view(state).run.blind;
const ofKind = (kind, offers) => offers.filter((offer) => offer.kind === kind);
const nextShop = (shop) => after(beaten(after(shop, 'begin', 'begin')), 'collect');

describe('from blind to blind', () => {
  test('the way leads through a round, a payout and a shop', () => {
    let state = malatro.start({ mode: 'run', edition: 2, target: 1 }, 1);
    const phases = ['begin', 'play 0', 'collect', 'begin'].map((move) => {
      state = after(state, move);
      return state.phase;
    });
    expect(phases).toEqual(['round', 'payout', 'shop', 'blind']);
    expect(blindIn(state)).toMatchObject({ ante: 1, kind: 'big' });
  });

  test('a payout waits to be collected, and nothing else can be done', () => {
    const state = beaten(inRound('AS', { money: 14, jokers: 'landlord twins' }));
    expect(state.payout).toEqual({
      lines: [
        { source: 'small', amount: 3 },
        { source: 'plays', amount: 3 },
        { source: 'interest', amount: 2 },
        { source: 'joker', id: 'landlord', amount: 3 },
      ],
      total: 11,
    });
    expect([state.money, after(state, 'collect').money]).toEqual([14, 25]);
    expect(malatro.legalMoves(state)).toEqual(['collect']);
    expect(malatro.routineMove(state)).toBe('collect');
  });

  test('a skip brings the reward shown, and neither pay nor a shop', () => {
    const state = atBlind({ reward: 'grand-tour' });
    expect(eventOf(state, 'skip', 'skipped').reward).toEqual(blindIn(state).skip.reward);
    const view = malatro.view(after(state, 'skip'));
    expect(view).toMatchObject({ phase: 'blind', money: 4, roundsWon: 0, run: { shop: null } });
    expect(view.run.blinds.map(({ skip }) => skip?.isTaken)).toEqual([true, false, undefined]);
  });

  test('the round after a skip is dealt from the whole deck', () => {
    const { hand, pile } = after(atBlind({ reward: 'purse' }), 'skip', 'begin');
    expect([hand.length, pile.length]).toEqual([8, 44]);
  });

  test('a stacked deck is the first blind’s', () => {
    const cards = PARTS.decks.get('piquet').cards.toReversed();
    const state = malatro.start({ mode: 'run', edition: 2, deck: 'piquet' }, 1, cards);
    expect(after(state, 'begin').hand.map(({ face }) => face.card)).toEqual(cards.slice(0, 8));
  });

  test('the first edition has no decks or stakes', () => {
    expect(() => malatro.start({ mode: 'run', stake: 2 }, 1)).toThrow('no decks or stakes');
  });
});

describe('packs', () => {
  const levelsIn = ({ levels }) => Object.values(levels).reduce((sum, level) => sum + level);

  /** The pack, what it holds, how many, and what there is one more of after the pick. */
  const PACKS = [
    ['troupe', 'joker', 2, ({ jokers }) => jokers.length],
    ['trinkets', 'charm', 3, ({ kit }) => kit.charms.length],
    ['lessons', 'level', 4, levelsIn],
    ['cards', 'card', 4, ({ deck }) => deck.filter(({ enhancement }) => enhancement).length],
  ];

  test.each(PACKS)('%s gives one %s of %i, for nothing more', (id, kind, count, tally) => {
    const opened = after(inShop({ wares: `pack:${id}` }), 'buy 0');
    expect(new Set(idsOf(ofKind(kind, choicesIn(opened)))).size).toBe(count);
    const picked = after(opened, 'pick 1');
    expect(tally(picked)).toBe(tally(opened) + 1);
    expect(picked).toMatchObject({ phase: 'shop', money: 500 - PARTS.packs.get(id).price });
    expect(tally(after(opened, 'pass'))).toBe(tally(opened));
  });

  test('each has a worked example', () => {
    expect(lackingExamples(PARTS.packs, PACKS)).toEqual([]);
  });

  test('one from a skip leads back to the next blind', () => {
    const state = after(atBlind({ reward: 'audition' }), 'skip', 'pass');
    expect([state.phase, blindIn(state).kind]).toEqual(['blind', 'big']);
  });

  test('a sale makes room for the pick', () => {
    const state = after(inShop({ charms: 'torch anvil', wares: 'pack:trinkets' }), 'buy 0');
    expect(refusalOf(state, 'pick 0')).toEqual({ code: 'too-many-charms', limit: 2 });
    expect(after(state, 'pawn 0', 'pick 0').kit.charms).toEqual(['anvil', choicesIn(state)[0].id]);
  });
});

test('the first target of the next ante is shown ahead, except in the last', () => {
  const start = malatro.start({ mode: 'run', edition: 2, stake: 3 }, 1);
  const runAt = (roundsWon) => malatro.view({ ...start, roundsWon }).run;
  expect(runAt(2).campaign.nextAnteTarget).toBe(runAt(3).blind.target);
  expect(runAt(21).campaign.nextAnteTarget).toBeNull();
});

describe('the shop', () => {
  test('a reroll replaces the wares, and keeps the unsold pack, the permit and the cards', () => {
    const state = inShop();
    const [offers, place] = [offersIn(state), 3];
    const rerolled = after(state, `buy ${place}`, 'pass', 'reroll');
    expect(offers.slice(place).map(({ kind }) => kind)).toEqual(['pack', 'pack', 'permit']);
    expect(offersIn(rerolled).slice(place)).toEqual(offers.slice(place + 1));
    expect(offersIn(rerolled)[0].id).not.toBe(offers[0].id);
    expect(rerolled.shop.cards).toEqual(state.shop.cards);
  });

  test('an ante has one permit, on sale until it is bought', () => {
    const first = inShop();
    const [permit] = ofKind('permit', offersIn(first));
    expect(idsOf(ofKind('permit', offersIn(nextShop(first))))).toEqual([permit.id]);

    const second = nextShop(after(first, 'buy 5'));
    expect(second.kit.permits).toEqual([permit.id]);
    expect(ofKind('permit', offersIn(second))).toEqual([]);
    const [next] = ofKind('permit', offersIn(nextShop(second)));
    expect(next.id).not.toBe(permit.id);
  });

  test('a charm is bought into a slot, and sold for half', () => {
    const { price } = PARTS.charms.get('beeswax');
    const bought = after(inShop({ wares: 'charm:beeswax' }), 'buy 0');
    expect(bought).toMatchObject({ money: 500 - price, kit: { charms: ['beeswax'] } });
    expect(after(bought, 'pawn 0').money).toBe(bought.money + Math.floor(price / 2));
  });

  test('a new combination’s level is on offer only once it has been played', () => {
    const secretsAfter = (plays) => {
      const shop = inShop({ plays, wares: 'pack:lessons' });
      const packs = Array.from({ length: 30 }, (_, seed) => after({ ...shop, seed }, 'buy 0'));
      const offered = packs.flatMap((state) => idsOf(choicesIn(state)));
      return PARTS.secrets.filter((id) => offered.includes(id));
    };
    expect(secretsAfter({})).toEqual([]);
    expect(secretsAfter({ 'suited-house': 1 })).toEqual(['suited-house']);
  });
});

describe('what is on offer', () => {
  const MOVES = ['begin', 'play 0', 'collect', 'begin', 'begin', 'play 0', 'collect'];
  const shown = (seed, moves = MOVES) => {
    const start = malatro.start({ mode: 'run', edition: 2, target: 1 }, seed);
    const { run } = malatro.view(after(start, ...moves));
    return { blinds: run.blinds, offers: idsOf(run.shop.offers), cards: run.campaign.cards };
  };

  test('is the same for the same deal, options and moves, whatever was played between', () => {
    const first = shown(7);
    expect(shown(8)).not.toEqual(first);
    expect(shown(7)).toEqual(first);
  });

  test('does not depend on which cards were played', () => {
    expect(shown(7, MOVES.with(1, 'play 2 3'))).toEqual(shown(7));
  });

  test('takes no option that could tell of unlocks', () => {
    const options = { mode: 'run', edition: 2 };
    expect(malatro.start({ ...options, unlocked: ['witch'] }, 7)).toEqual(
      malatro.start(options, 7),
    );
  });
});

const pack = after(inShop({ jokers: FULL_ROW, wares: 'pack:lessons' }), 'buy 0');
const wrongIn = (phase) => ({ code: 'wrong-phase', phase });
const selling = (wares, setUp) => inShop({ wares, ...setUp });

test.each([
  ['skip', { code: 'unskippable' }, atBlind({ boss: 'rebel' })],
  ['skip', wrongIn('shop'), inShop()],
  ['collect', wrongIn('blind'), atBlind()],
  ['endless', wrongIn('blind'), atBlind()],
  ['play 0', wrongIn('blind'), atBlind()],
  ['sell 0', wrongIn('blind'), atBlind({ jokers: 'twins' })],
  ['pawn 0', wrongIn('round'), inRound('AS', { charms: 'torch' })],
  ['begin', wrongIn('payout'), beaten(inRound('AS'))],
  ['pass', wrongIn('shop'), inShop()],
  ['pick 0', wrongIn('shop'), inShop()],
  ['begin', wrongIn('pack'), pack],
  ['reroll', wrongIn('pack'), pack],
  ['buy 0', wrongIn('pack'), pack],
  ['pick 9', { code: 'invalid-choice' }, pack],
  ['use 0', { code: 'invalid-charm' }, inShop()],
  ['pawn 1', { code: 'invalid-charm' }, inShop({ charms: 'torch' })],
  ['buy 0 0', { code: 'invalid-pick', picks: 0 }, selling('charm:torch')],
  [
    'buy 0',
    { code: 'too-many-charms', limit: 2 },
    selling('charm:torch', { charms: 'anvil comet' }),
  ],
  [
    'buy 0',
    { code: 'too-many-charms', limit: 0 },
    selling('joker:spoilsport', { charms: 'anvil' }),
  ],
  [
    'buy 0',
    { code: 'too-many-charms', limit: 0 },
    selling('pack:trinkets', { jokers: 'spoilsport' }),
  ],
  ['buy 0', { code: 'too-many-jokers', limit: 5 }, selling('joker:stoic', { jokers: FULL_ROW })],
  [
    'buy 0',
    { code: 'too-many-jokers', limit: 4 },
    selling('joker:elephant', { jokers: 'greedy twins maestro host' }),
  ],
  [
    'buy 0',
    { code: 'not-enough-money', price: 100, money: 99 },
    selling('level:flush', { money: 99 }),
  ],
])('"%s" is refused with %j', (move, refusal, state) => {
  expect(refusalOf(state, move)).toEqual(refusal);
});
