import { describe, expect, test } from 'vitest';
import { malatro } from '../../electron/games/malatro/index.ts';
import { formatMove, rising } from '../../shared/games/malatro/moves.ts';
import { sorted } from '../../renderer/games/malatro/sorting.ts';
import { short, workedOut } from '../../renderer/games/malatro/words/figures.ts';
import { words } from '../../renderer/games/malatro/words/index.ts';
import { DECK } from '../../shared/cards.ts';
import { eventOf, holding } from '../games/malatro/tables.ts';

const plain = (card) => ({ card, enhancement: null });
const BRIBE = { key: 'item.bribe' };
const WELL_FORMED = /^(?![^]*(undefined|NaN|null|\[object))\S[^]*\S$/;

function after(options, top, moves) {
  const deck = [...top, ...DECK.filter((card) => !top.includes(card))];
  const start = { state: malatro.start(options, 1, deck) };
  const last = moves.reduce(({ state }, move) => malatro.play(state, move), start);
  return { ...last, view: last.state && malatro.view(last.state, 0) };
}

describe('the log', () => {
  test('breaks a score down card by card and joker by joker', () => {
    const moves = ['add greedy', 'add devious', 'begin', 'play 0 1 2 3 4'];
    const options = { mode: 'classic', target: 9000 };
    const { events, view } = after(options, ['2D', '3D', '4D', '5D', '6D'], moves);
    expect(words.event(events[0], view).split('\n')).toEqual([
      'Straight flush scores 5,060',
      'Base 100 × 8',
      ...[6, 5, 4, 3, 2].map((rank) => `${rank}♦ +${rank} chips, Greedy Joker +3 mult`),
      'Devious Joker +100 chips',
      '220 × 23 = 5,060',
      'Total 5,060 of 9,000',
    ]);
  });

  test('names the cards that did not count', () => {
    const options = { mode: 'classic', kickers: false };
    const { events, view } = after(options, ['KS', 'KH', '9D'], ['begin', 'play 0 1 2']);
    expect(words.event(events[0], view)).toContain('Not counted: 9♦\n30 × 2 = 60');
  });

  test('counts face-down cards without naming them', () => {
    const cards = [{ face: { card: 'KH', enhancement: 'fiery' } }, { face: null }, { face: null }];
    expect(words.event({ type: 'drew', cards })).toBe('You draw K♥ (fiery) and 2 face-down cards');
  });
});

test.each([
  [670, 1869.644, 1_252_661, '670 × 1,869.644 = 1,252,661, rounded down'],
  [35, 4.5, 157, '35 × 4.5 = 157, rounded down'],
  [40, 2.25, 90, '40 × 2.25 = 90'],
  [100, 2.3, 229, '100 × 2.29 = 229'],
  [
    5e6,
    4e7,
    1e13,
    '5,000,000 × 40,000,000 is more than a play can score, so it scores 10,000,000,000,000',
  ],
])('%d × %d multiplies out in the log', (chips, mult, score, line) => {
  expect(workedOut({ chips, mult, score })).toBe(line);
});

test('a large score is cut short, and never rounded up to its target', () => {
  expect(short(9_999_999)).toBe('9,999,999');
  expect(short(19_999_999)).toMatch(/^19\.9m$/i);
});

test.each([
  [1, 1],
  [2, 1],
  [1, 2],
  [2, 2],
  [3, 2],
])('all that happens in run %i of edition %i can be put into words', (seed, edition) => {
  let state = malatro.start({ mode: 'run', target: 1, edition }, seed);
  for (let turn = 0; malatro.toAct(state) !== null; turn++) {
    const view = malatro.view(state, 0);
    const moves = malatro.legalMoves(state);
    const move = moves[(turn * 7919 + seed) % moves.length];
    const played = malatro.play(state, move);
    const texts = [
      words.status({ view }),

      words.move(move, view),
      ...Object.values(words.readOut).map((read) => read(view)),
      ...played.events.map((event) => words.event(event, view)),
    ];
    for (const text of texts.filter((one) => one !== null)) expect(text).toMatch(WELL_FORMED);
    state = played.state;
  }
  expect(words.ending(malatro.view(state, 0))).toBe('You win the run!');
});

test.each([
  [['add greedy', 'add devious', 'add scary-face'], 'room for only 2 jokers'],
  [['add greedy', 'add greedy'], 'You already have Greedy Joker.'],
  [['add nobody'], 'no such joker to choose'],
  [['remove 0'], 'You have no such joker'],
  [['play 0'], 'The round has not begun.'],
  [['begin', 'play'], 'Select 1 to 5 cards first.'],
  [['begin', 'play 0 1 2 3 4 5'], 'at most 5 cards, not 6'],
  [['begin', 'play 3 1'], 'in rising order'],
  [['begin', 'dance'], 'That is not a move.'],
  [['begin', ...Array(4).fill('discard 0')], 'You have no discards left.'],
  [['begin', ...Array(4).fill('play 0')], 'You have no plays left.'],
])('%j is refused with a sentence', (moves, sentence) => {
  const { refusal } = after({ mode: 'classic' }, [], moves);
  expect(words.refusal(refusal)).toContain(sentence);
});

test.each([
  [{ code: 'not-enough-money', price: 6, money: 4 }, 'That costs $6, and you have $4.'],
  [{ code: 'too-many-cards', limit: 8 }, 'it holds 8 cards'],
  [{ code: 'unknown-move', phase: 'pack' }, 'The pack is open: click what you want'],
  [{ code: 'too-many-charms', limit: 2 }, 'room for only 2 charms'],
  [
    { code: 'idle-charm', name: BRIBE, obstacle: 'round-only' },
    'Bribe can be used only during a round',
  ],
  [{ code: 'invalid-charm-cards', name: BRIBE, picks: 0 }, 'Bribe is used without choosing cards'],
  [{ code: 'invalid-pick', picks: 0 }, 'without choosing cards'],
  [{ code: 'invalid-pick', picks: 1 }, 'Choose one of the cards'],
  [{ code: 'invalid-pick', picks: 3 }, 'Choose 1 to 3 of the cards'],
])('%j gives its figures', (refusal, sentence) => {
  expect(words.refusal(refusal)).toContain(sentence);
});

test.each([
  [
    { code: 'wins-now', combination: 'flush', score: 1240 },
    'Flush scores 1,240, which reaches the target',
  ],
  [
    { code: 'draws-to', combination: 'flush', chance: 0.614, kept: ['KH', '9H'].map(plain) },
    'Keeping K♥ 9♥ gives a flush or better 61% of the time',
  ],
  [
    { code: 'draws-to', combination: 'two-pair', chance: 0.5, kept: [] },
    'Drawing afresh gives two pair or better 50% of the time',
  ],
  [
    {
      code: 'draws-to',
      combination: 'straight',
      chance: 0.29,
      score: 1300,
      kept: [plain('8D')],
      over: 'discard 0',
      lack: {
        code: 'draws-to',
        combination: 'straight',
        chance: 0.42,
        score: 900,
        kept: [plain('9C')],
      },
    },
    'Keeping 8♦ gives a straight or better 29% of the time. Your highest play then averages about 1,300, against 900 after “Discard 4♣”',
  ],
  [
    {
      code: 'wins-now',
      combination: 'flush',
      score: 1240,
      over: 'play 0',
      lack: { code: 'scores', combination: 'high-card', score: 90, left: 700, plays: 0 },
    },
    'Flush scores 1,240, which reaches the target. “Play 4♣” scores 90 as High card, which is 700 short',
  ],
  [
    { code: 'draws-to', combination: 'flush', chance: 1, kept: [plain('KH')] },
    'The discard risks nothing, since you are sure of a flush after it',
  ],
  [
    {
      code: 'look-again',
      price: 5,
      over: 'reroll, begin',
      lack: { code: 'wins-less', chance: 0.2, bestChance: 0.3 },
    },
    'New offers are likely to be worth more than these, even after the $5. “Reroll the shop”, with what followed, leaves a chance of 20%, against 30%',
  ],
  [
    { code: 'best-jokers', jokers: [], target: 700 },
    'Playing with no joker gives the best chance, against a target of 700',
  ],
  [
    {
      code: 'strengthens',
      name: { key: 'joker.twins' },
      partner: null,
      boss: { key: 'boss.cynic' },
      target: 2000,
      before: 900,
      after: 1800,
    },
    'Twins takes your average round against The Cynic from 900 to 1,800. Its target is 2,000',
  ],
  [
    { code: 'rescues', name: BRIBE, before: 0.1, after: 0.8 },
    'Bribe takes the chance of beating this blind from 10% to 80%',
  ],
  [{ code: 'save-money', money: 3, interest: 0 }, 'Nothing you can buy is worth its price'],
])('the coach words %j', (reason, sentence) => {
  const { view } = after({ mode: 'classic' }, ['4C'], ['begin']);
  expect(words.reason(reason, view)).toBe(sentence);
});

test('a move is named by its cards, high to low', () => {
  const { view } = after({ mode: 'classic' }, ['4C', 'AS', '10H'], ['begin']);
  expect(words.move('discard 0 1 2', view)).toBe('Discard A♠ 10♥ 4♣');
});

test('a selection becomes a move with each place once, in rising order', () => {
  expect(formatMove({ verb: 'play', places: rising([10, 2, 0, 2]) })).toBe('play 0 2 10');
});

test.each([
  ['rank', ['AH', 'JS', '10H', '2S', undefined]],
  ['suit', ['JS', '2S', 'AH', '10H', undefined]],
])('sorting by %s leaves face-down cards last', (order, expected) => {
  const cards = ['2S', null, '10H', 'AH', 'JS'].map((card) => ({ face: card && plain(card) }));
  expect(sorted(cards, order).map(({ face }) => face?.card)).toEqual(expected);
});

test('a silenced card names the joker or the boss that silences it', () => {
  const jokers = [{ id: 'vampire', count: 0 }];
  const state = holding('9S 9C 9D', [], { edition: 2, jokers, bossId: 'woodcutter' });
  const view = malatro.view(state, 0);
  const hand = words.readOut.hand(view);
  expect(hand).toContain('9♠, silenced by Vampire');
  expect(hand).toContain('9♣, silenced by The Woodcutter');

  expect(words.event(eventOf(state, 'play 0 1 2', 'scored'), view).split('\n')).toEqual(
    expect.arrayContaining([
      '9♠ silenced by Vampire',
      '9♣ silenced by The Woodcutter',
      '9♦ +9 chips',
    ]),
  );
});
