import { describe, expect, test } from 'vitest';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { DECK } from '../../../shared/cards.ts';
import { after, cards, position } from './positions.ts';
import { scoresOf } from '../scores.ts';

const UP_TO_KING = '7H 8H 9H 10H JH QH KH';
const DOWN_TO_TWO = '7H 6H 5H 4H 3H 2H';

const holding = (down, hand) => position(down, hand, 'KC', 'KD');
const hearts = (down) => game.view(holding(down, 'KS'), 0).piles.H;

test.each([
  ['a game begins with a seven', '', '6C 7C 8C AH 7S', '7C 7S'],
  ['a seven can be played at any time', '7H 8H', '7C 2S', '7C'],
  ['a pile grows at both ends', '7H', '5H 6H 8H 9H', '6H 8H'],
  ['a card needs its own suit', '7H 8H 7S', '9H 9S', '9H'],
  ['an ace follows the 2', DOWN_TO_TWO, 'AH KH', 'AH'],
  ['an ace follows the king', UP_TO_KING, 'AH 2H', 'AH'],
  ['an ace needs more than the 3 and the queen', '7H 6H 5H 4H 3H 8H 9H 10H JH QH', 'AH', 'skip'],
  ['an ace needs its own suit', DOWN_TO_TWO, 'AS', 'skip'],
  ['the 2 does not follow an ace laid by the king', `${UP_TO_KING} AH`, '2H', 'skip'],
  ['the king does not follow an ace laid by the 2', `${DOWN_TO_TWO} AH`, 'KH', 'skip'],
  ['the 2 can still be reached after the ace', `${UP_TO_KING} AH 6H 5H 4H 3H`, '2H', '2H'],
])('%s', (_, down, hand, legal) => {
  expect(game.legalMoves(holding(down, hand))).toEqual(cards(legal));
});

test.each([
  ['is empty until its seven', '7S', '', '7H'],
  ['runs from low to high', '7H 8H 6H', '6H 7H 8H', '5H 9H'],
  ['offers the ace once the 2 is down', DOWN_TO_TWO, '2H 3H 4H 5H 6H 7H', 'AH 8H'],
  ['has the ace by the 2', `${DOWN_TO_TWO} AH`, 'AH 2H 3H 4H 5H 6H 7H', '8H'],
  ['has the ace by the king', `${UP_TO_KING} AH`, `${UP_TO_KING} AH`, '6H'],
  [
    'has the ace by the 2 if both were down',
    `${UP_TO_KING} 6H 5H 4H 3H 2H AH`,
    `AH 2H 3H 4H 5H 6H ${UP_TO_KING}`,
    '',
  ],
  [
    'leaves the ace by the king when the 2 comes later',
    `${UP_TO_KING} AH 6H 5H 4H 3H 2H`,
    `2H 3H 4H 5H 6H ${UP_TO_KING} AH`,
    '',
  ],
])('a pile %s', (_, down, shown, open) => {
  expect(hearts(down)).toEqual({ cards: cards(shown), open: cards(open) });
});

describe('turns', () => {
  const state = position('7H', '8H 10H', 'KC KD', '9H 2S');

  test('a card leaves the hand, and the next seat moves', () => {
    const played = game.play(state, '8H');
    expect(played.events).toEqual([{ type: 'played', seat: 0, card: '8H' }]);
    expect(game.view(played.state, 0)).toMatchObject({ toAct: 1, counts: [1, 2, 2] });
    expect(game.routineMove(state)).toBeNull();
  });

  test('a seat that cannot play is skipped', () => {
    const stuck = after(state, '8H');
    expect(game.routineMove(stuck)).toBe('skip');
    expect(game.play(stuck, 'skip').events).toEqual([{ type: 'skipped', seat: 1 }]);
    expect(game.toAct(after(stuck, 'skip'))).toBe(2);
  });

  test('the first empty hand ends the game', () => {
    const { events, state: end } = game.play(after(state, '8H skip 9H'), '10H');
    expect(events.at(-1)).toEqual({ type: 'won', seat: 0 });
    expect(game.view(end, 0)).toMatchObject({ toAct: null, winner: 0 });
    expect(scoresOf['mickey-mantle'](end)).toEqual([0, 2, 1]);
    expect(game.result(end)).toEqual({ won: true, score: 0, tallies: { cardsLeft: 0 } });
    expect(game.play(end, 'skip').refusal).toEqual({ code: 'game-over' });
  });

  test('a loser scores the cards left', () => {
    const end = after(position('7H', '8H 2C 3C', '9H', 'KD'), '8H 9H');
    expect(game.result(end)).toEqual({ won: false, score: 2, tallies: { cardsLeft: 2 } });
  });
});

test.each([
  ['skip', { code: 'must-play' }],
  ['9S', { code: 'needs-neighbour', card: '9S', needs: ['8S'] }],
  ['5H', { code: 'needs-neighbour', card: '5H', needs: ['6H'] }],
  ['AH', { code: 'needs-neighbour', card: 'AH', needs: ['2H', 'KH'] }],
  ['7H', { code: 'already-played', card: '7H' }],
  ['6H', { code: 'not-in-hand', card: '6H' }],
  ['KC', { code: 'not-in-hand', card: 'KC' }],
  ['8h', { code: 'unknown-move' }],
  ['1H', { code: 'unknown-move' }],
])('%s is refused with %j', (move, refusal) => {
  expect(game.play(holding('7H', 'AH 5H 8H 9S'), move)).toEqual({ ok: false, refusal });
});

test('a seat sees its own hand, a watcher none, and a cheat all', () => {
  const state = game.start({ computers: 2, first: 0 }, 1, DECK);
  expect(game.view(state, 1).hands).toEqual([null, state.hands[1], null]);
  expect(game.view(state, null)).toMatchObject({ hands: [null, null, null], counts: [18, 17, 17] });
  expect(game.openView(state, 0).hands).toEqual(state.hands);
});
