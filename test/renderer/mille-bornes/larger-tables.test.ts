import { afterEach, describe, expect, test } from 'vitest';
import { playOnPlace, spotOf } from '../../../renderer/games/mille-bornes/aim.ts';
import { words } from '../../../renderer/games/mille-bornes/words/index.ts';
import { stakesText } from '../../../renderer/games/mille-bornes/words/stakes.ts';
import { readNamesFrom } from '../../../renderer/words/seats.ts';
import { game } from '../../games/mille-bornes/positions.ts';
import { readTyped } from '../../../electron/play/typing.ts';
import { seatName } from '../../../renderer/games/mille-bornes/words/names.ts';

const viewAt = (options, changes = {}) => ({
  ...game.view(game.start({ rules: 'standard', first: 0, ...options }, 1), 0),
  ...changes,
});

/** Seats the owner, Ann, and after her a guest for each name, or a nameless computer for null. */
function seat(...names) {
  const guests = names.map((name, id) => ({ id: `guest-${id}`, name }));
  const others = guests.map(({ id, name }) =>
    name ? { kind: 'person', guest: id } : { kind: 'computer', level: 'easy' },
  );
  readNamesFrom(() => ({ seats: [{ kind: 'person' }, ...others], guests, ownName: 'Ann' }));
}

afterEach(() => seat());

describe('the log', () => {
  test.each([
    [3, { type: 'played', seat: 0, card: 'stop', on: 2 }, 'You play Stop on Green'],
    [3, { type: 'played', seat: 1, card: 'stop', on: 0 }, 'Red driver plays Stop on you'],
    [
      6,
      { type: 'played', seat: 5, card: 'stop', on: 0 },
      'Green co-driver plays Stop on your team',
    ],
    [4, { type: 'match-won', winners: [1] }, 'The Red team wins the match'],
    [
      6,
      { type: 'hand-ended', completedBy: 0, points: [1100, 300, 0], totals: [1100, 900, 25] },
      'Your team completes the trip\nHand: You 1,100, Red 300, Green 0\nMatch: You 1,100, Red 900, Green 25',
    ],
  ])('of %i players tells %j', (players, event, expected) => {
    expect(words.event(event, viewAt({ players }))).toBe(expected);
  });

  test('calls nobody “you” when several people play', () => {
    seat('Bo', null);
    const event = { type: 'played', seat: 0, card: 'stop', on: 1 };
    expect(words.event(event, viewAt({ players: 3 }))).toBe('Ann plays Stop on Bo');
  });
});

test.each([
  [{ players: 4 }, [0], 'Your team wins the match!'],
  [{ players: 3, length: 'race' }, [2], 'Green wins the race'],
  [{ players: 3, length: 'race' }, [0, 2], 'You and Green share the race'],
])('%j won by %j has its headline', (options, winners, expected) => {
  expect(words.ending(viewAt(options, { phase: { name: 'over', winners } }))).toBe(expected);
});

test('the extension question knows a race, a tie and two rivals', () => {
  const stakes = { finishing: 1100, atRisk: 400, completing: 1600, forfeit: 200, winners: [0, 1] };
  const view = viewAt({ players: 6, length: 'race' });
  expect(stakesText(stakes, view)).toMatchObject({
    finish: 'Score 1,100 now and share the win.',
    extend: expect.stringMatching(/, and each rival gains 200\.$/),
  });
  expect(stakesText({ ...stakes, winners: [1] }, view).finish).toMatch(/but lose the race/);
});

test('the table is read out with every car and every other hand', () => {
  const table = words.readOut.table(viewAt({ players: 4 }));
  expect(table).toContain('The race is to 1000 miles: You 0, Red 0.');
  expect(table).toContain('Blue car: You and Blue co-driver.');
  expect(table.match(/’s hand: 6 cards/g)).toHaveLength(3);
});

test.each([
  [
    { code: 'choose-car', card: 'flat-tire', cars: [1, 2] },
    'Which car? Type “flat tire on red” or “flat tire on green”.',
  ],
  [
    { code: 'opponent-safe', card: 'stop', safety: 'right-of-way', car: 2 },
    'The Green car has Right of Way.',
  ],
  [
    { code: 'no-target', card: 'stop' },
    'No car can be given Stop now: each rival is stopped or safe from it.',
  ],
])('the refusal %j is worded', (refusal, expected) => {
  expect(words.refusal(refusal)).toBe(expected);
});

test.each([
  [
    { code: 'hits-leader', car: 1, lead: 125, over: 'play stop on 2' },
    'Better than playing Stop on Green: Red is 125 miles further on',
  ],
  [
    { code: 'useless-card', card: 'gasoline', why: 'hazards-gone', over: 'discard roll' },
    'Better than discarding Roll: no Out of Gas is left to be played on you, so Gasoline is of no more use',
  ],
  [
    { code: 'no-coup-left', safety: 'extra-tank', over: 'play 100' },
    'Better than playing 100 miles: Extra Tank gives you another turn, and can no longer make a coup fourré',
  ],
  [{ code: 'as-good', over: 'pass' }, 'The coach cannot choose between this and passing'],
])('the coach explains %j', (reason, expected) => {
  expect(words.reason(reason, viewAt({ players: 3 }))).toBe(expected);
});

test('a card goes on the car that it is dropped on, or is told where it belongs', () => {
  const view = viewAt({ players: 6 }, { seat: 4 });
  expect(playOnPlace('stop', 'car-2', view)).toBe('play stop on 2');
  expect(playOnPlace('stop', 'car-1', view)).toMatchObject({ code: 'own-car' });
  expect(playOnPlace('roll', 'car-1', view)).toBe('play roll');
  expect(playOnPlace('roll', 'car-0', view)).toMatchObject({ code: 'wrong-pile' });
  expect(playOnPlace('stop', 'car-1', viewAt({ players: 4 }))).toBe('play stop');
  expect(spotOf('play speed-limit on 0', view)).toEqual({ car: 0, zone: 'speed' });
});

describe('a typed name', () => {
  const hand = { cards: ['stop', 'roll'], count: 2, hasDrawn: false, drawn: null };
  const view = viewAt({ players: 6 }, { hands: Array(6).fill(hand) });

  function read(text, selection) {
    const seatNames = view.hands.map((_, place) => seatName(view, place));
    const { move, refusal } = readTyped('mille-bornes', view, { text, selection, seatNames });
    return move ?? refusal.code;
  }

  test.each([
    ['Stop on ZOE', [], 'play stop on 1'],
    ['stop on jo on wheels', [], 'play stop on 2'],
    ['stop on سارة', [], 'play stop on 2'],
    ['stop on ann', [], 'own-car'],
    // The whole name comes before the start of another.
    ['stop on jo', [], 'play stop on 1'],
    ['zoë', [0], 'play stop on 1'],
    ['red', [0], 'play stop on 1'],
    ['red', [1], 'play stop'],
    ['stop on nobody', [], 'no-such-car'],
  ])('in %j, with %j selected, is read as %j', (text, selection, expected) => {
    seat('Zoë Smith', 'Jo on wheels', null, 'Jo', 'سارة');
    expect(read(text, selection)).toBe(expected);
  });

  test('that is in both rival cars hits neither', () => {
    seat('Sam A', 'Sam B');
    expect(read('stop on sam', [])).toBe('no-such-car');
  });
});
