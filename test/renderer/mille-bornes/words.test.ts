import { describe, expect, test } from 'vitest';
import { familiesOf, purposeOf } from '../../../renderer/games/mille-bornes/words/cards.ts';
import { words } from '../../../renderer/games/mille-bornes/words/index.ts';
import { stakesText } from '../../../renderer/games/mille-bornes/words/stakes.ts';
import { CARDS } from '../../../shared/games/mille-bornes/cards.ts';
import { after, FAST_600, game, position, SAFE_600 } from '../../games/mille-bornes/positions.ts';

const viewOf = (parts, ...moves) => game.view(after(position('jamb', parts), ...moves), 0);

describe('a refused card', () => {
  test.each([
    [{ hand: '100' }, 'You need a Roll first.'],
    [{ hand: '200', car: SAFE_600 }, 'That would pass 700: you have 100 miles to go.'],
    [{ hand: 'out-of-gas', theirCar: 'roll extra-tank' }, 'They have Extra Tank.'],
    [{ hand: 'roll', car: 'roll flat-tire' }, 'Flat Tire: you need Spare Tire first.'],
    [
      { hand: '75', car: 'roll speed-limit' },
      'Under a Speed Limit you may play only 25 or 50 miles.',
    ],
    [{ hand: '200', car: 'roll 200 200' }, 'You may play only two 200s in a hand.'],
    [{ hand: 'roll', car: 'roll' }, 'You are already rolling.'],
    [{ hand: 'repair', car: 'roll' }, 'Repair is for Accident, which you do not have.'],
    [{ hand: 'stop' }, 'Stop goes only on a rolling car, and theirs is stopped.'],
    [{ hand: 'speed-limit', theirCar: 'speed-limit' }, 'They are already under a Speed Limit.'],
  ])('%j', (parts, expected) => {
    const { refusal } = game.play(position('jamb', parts), `play ${parts.hand}`);
    expect(words.refusal(refusal)).toBe(expected);
  });

  test('on the wrong pile is told the right one', () => {
    const { refusal } = game.readMove(viewOf({ hand: 'stop' }), 'stop on battle', []);
    expect(words.refusal(refusal)).toBe('Stop goes on their battle pile.');
  });
});

test.each([
  ['Try “100”, “roll” or “discard stop”, or r for a random card.', { hand: '25' }, []],
  ['Draw a card first.', { hand: '25', pile: '50', stage: 'draw' }, []],
  [
    'You have reached 700: choose to finish or to extend.',
    { hand: '100', car: SAFE_600 },
    ['play 100'],
  ],
  [
    'This hand is over. Press Enter for the next.',
    { hand: '100', car: SAFE_600 },
    ['play 100', 'finish'],
  ],
])('a typo is told what can be done now: %s', (advice, parts, moves) => {
  const { refusal } = game.readMove(viewOf(parts, ...moves), 'extned', []);
  expect(refusal.code).toBe('unknown-move');
  expect(words.refusal(refusal)).toBe(`That is not a move. ${advice}`);
});

describe('the status line', () => {
  test.each([
    [{ hand: 'spare-tire', car: 'roll flat-tire' }, 'Flat Tire: play Spare Tire, then Roll.'],
    [{ hand: 'repair', car: 'right-of-way accident' }, 'Accident: play Repair.'],
    [
      { hand: '100', drawn: '25' },
      'You drew 25 miles. Stopped: play Roll. Nothing fits: choose a card to discard.',
    ],
    [{ hand: '50', car: 'roll 100 speed-limit' }, 'Speed Limit, 50 at most: 600 miles to go.'],
  ])('%j', (parts, expected) => {
    expect(words.status({ view: viewOf(parts), phase: 'deciding' })).toBe(expected);
  });

  test('offers a coup', () => {
    const parts = { hand: 'extra-tank', car: 'roll', theirHand: 'out-of-gas', turn: 1 };
    const view = viewOf(parts, 'play out-of-gas');
    expect(words.status({ view, phase: 'deciding' })).toBe(
      'Out of Gas! Play Extra Tank now for a coup fourré.',
    );
  });
});

test('the button follows the turn', () => {
  const parts = { hand: '100 25', car: FAST_600 };
  const label = (view) => words.proceed({ view });
  expect(label(viewOf({ ...parts, stage: 'draw' }))).toBe('Draw');

  expect(label(viewOf(parts, 'play 25'))).toBe('Done');
});

test('the extension question names the stakes of each rule set', () => {
  const stakesIn = (rules, totals, hand = '100 200 100') => {
    const state = after(
      position(rules, { hand, car: SAFE_600, theirCar: 'roll 25', totals }),
      'play 100',
    );
    return stakesText(game.view(state, 0).phase.stakes, game.view(state, 0));
  };
  expect(stakesIn('jamb', undefined, '100').extend).toBe(
    '1000 is out of reach with the cards left. You would lose 700 in bonuses.',
  );
  expect(stakesIn('jamb')).toEqual({
    isInReach: true,
    finish: 'Score 1,400 now.',
    extend: 'Get there first to score about 1,900. Fail and you lose 700 in bonuses.',
  });
  expect(stakesIn('standard').extend).toMatch(/, and the computer gains 200\.$/);
  expect(stakesIn('jamb', [4000, 0]).finish).toBe('Score 1,400 now and win the match.');
  expect(stakesIn('jamb', [0, 4990]).finish).toBe('Score 1,400 now, but lose the match.');
});

test.each([
  [{ type: 'played', seat: 0, card: '100' }, 'You play 100 miles'],
  [{ type: 'discarded', seat: 1, card: 'roll' }, 'Computer discards Roll'],
  [{ type: 'reached-700', seat: 1 }, 'Computer reaches 700'],
  [{ type: 'passed-over', seat: 1 }, 'Computer passes, with no cards left'],
  [{ type: 'drew', seat: 1 }, null],
  [
    { type: 'hand-ended', completedBy: null, points: [650, 300], totals: [1650, 300] },
    'The cards have run out\nHand: You 650, Computer 300\nMatch: You 1,650, Computer 300',
  ],
])('the log tells %j', (event, expected) => {
  expect(words.event(event, viewOf({}))).toBe(expected);
});

test('the log speaks from the seat that is looking', () => {
  const said = (event) => words.event(event, game.view(position('jamb', {}), 1));
  expect(said({ type: 'played', seat: 1, card: '100' })).toBe('You play 100 miles');
  expect(
    said({ type: 'hand-ended', completedBy: 0, points: [1100, 300], totals: [1100, 900] }),
  ).toBe(
    'Computer completes the trip\nHand: You 300, Computer 1,100\nMatch: You 900, Computer 1,100',
  );
});

test('every kind of card has a purpose of its own, and Right of Way two families', () => {
  expect(new Set(CARDS.map((card) => purposeOf(card))).size).toBe(19);
  expect(purposeOf('accident')).toBe('Halts their rolling car until they play Repair, then Roll.');
  expect(familiesOf('right-of-way')).toEqual(['stop', 'speed-limit']);
});

test('Right of Way for limits only says so, and bears one badge', () => {
  expect(purposeOf('right-of-way', 'limit-only')).toMatch(/Speed Limit only. You still need Roll/);
  expect(familiesOf('right-of-way', 'limit-only')).toEqual(['speed-limit']);
});

test('the hand and the table are read out, without the computer’s cards', () => {
  const view = viewOf({ hand: '25 roll', drawn: 'stop', theirHand: '200', theirCar: 'roll 75' });
  expect(words.readOut.hand(view)).toBe(
    'Your hand: 25 miles and Roll. Just drawn: Stop. Playable: Stop and Roll.',
  );
  const table = words.readOut.table(view);
  expect(table).toContain('The computer’s car. Battle pile: Roll on top, rolling.');
  expect(table).toContain('Distance: 75 miles, from 75.');
  expect(table).toContain('Computer’s hand: 1 card. Draw pile: 4 cards.');
});
