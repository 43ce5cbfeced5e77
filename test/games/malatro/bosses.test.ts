import { describe, expect, test } from 'vitest';
import { chooseBosses } from '../../../electron/games/malatro/blinds.ts';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { after, BOSSES, eventOf, facing, figures, holding, scored } from './tables.ts';

const SCORES = [
  ['rebel', 'KS KH 4D 4C', '28 x 2'],
  ['rebel', 'KS KH | QD:anchored', '10 x 2', ['scary-face', 'herald']],
  ['cynic', '2H 5H 7H 9H JH', '35 x 4'],
  ['woodcutter', '9C 9D', '19 x 2'],
  ['snob', '5S 6H 7D 8C 9C', '54 x 4'],
  ['glutton', 'KS KH 2D 3D', '30 x 1'],
  ['glutton', 'KS KH 2D 3D 4D', '30 x 2'],
  ['critic', 'KS KH', '30 x 1', [], ['pair']],
  ['critic', 'KS KH', '30 x 2', [], ['flush']],
  ['jailer', 'KS KH', '90 x 2', ['apprentice', 'shadow', 'strongman']],
];

test.each(SCORES)('%s: %s is %s', (bossId, cards, expected, jokers = [], played = []) => {
  expect(figures(scored(cards, jokers, { bossId, played }))).toBe(expected);
});

const ROUNDS = [
  ['pickpocket', { handSize: 7, pileCount: 45, target: 600 }],
  ['warden', { discardsLeft: 1 }],
  ['curfew', { playsLeft: 3 }],
  ['giant', { target: 900 }],
];

test.each(ROUNDS)('%s starts a round with %j', (boss, expected) => {
  expect(malatro.view(facing(boss))).toMatchObject(expected);
});

const FACE_DOWN = [
  ['fog', '....x...', '.x....x.'],
  ['eclipse', 'xxxx....', '........'],
];

test.each(FACE_DOWN)('%s deals %s, and then %s', (boss, first, second) => {
  const backs = (state) =>
    malatro
      .view(state)
      .hand.map(({ face }) => (face ? '.' : 'x'))
      .join('');
  expect(backs(facing(boss))).toBe(first);
  expect(backs(after(facing(boss), 'discard 0 1 2 3 4', 'discard 0 1 2'))).toBe(second);
});

const FEES = [
  ['tollkeeper', 5, 3],
  ['tollkeeper', 1, 0],
];

test.each(FEES)('%s takes $%i down to $%i', (bossId, money, left) => {
  expect(after(holding('KS', [], { bossId, money }), 'play 0').money).toBe(left);
});

test('every boss has a worked example above, and there are 12 or more', () => {
  const worked = [...SCORES, ...ROUNDS, ...FACE_DOWN, ...FEES].map(([id]) => id);
  expect(BOSSES.map(({ id }) => id).sort()).toEqual([...new Set(worked)].sort());
  expect(BOSSES.length).toBeGreaterThanOrEqual(12);
});

test('a Run meets no boss twice, and none before its time', () => {
  for (let seed = 0; seed < 100; seed++) {
    const bosses = chooseBosses({ edition: 1, seed });
    expect(new Set(bosses).size).toBe(8);
    expect(
      bosses.filter((id, place) => BOSSES.find((boss) => boss.id === id).fromAnte > place + 1),
    ).toEqual([]);
  }
});

test('the view marks what the boss silences or switches off', () => {
  const { hand } = malatro.view(holding('KS 4D', [], { bossId: 'rebel' }));
  expect(hand.map(({ silencedBy }) => silencedBy)).toEqual([{ key: 'boss.rebel' }, null]);
  const { jokers } = malatro.view(facing('jailer', ['greedy', 'twins']));
  expect(jokers.map(({ disabled }) => disabled)).toEqual([true, false]);
});

describe('a face-down card', () => {
  const state = facing('fog', ['squirrel']);
  const { face } = state.hand[4];

  test('is listed among the unseen cards, and shown only in the open view', () => {
    expect(malatro.view(state).unseen).toContainEqual(face);
    expect(malatro.openView(state).hand[4]).toMatchObject({ face, faceDown: true });
  });

  test('is not in the event of its drawing', () => {
    const { cards } = eventOf(state, 'discard 0 1', 'drew');
    expect(cards[1]).toEqual({
      id: expect.any(Number),
      face: null,
      faceDown: true,
      silencedBy: null,
    });
  });

  test('cannot be previewed or found by name, even with cheats on', () => {
    for (const view of [malatro.view(state), malatro.openView(state)]) {
      expect(malatro.preview(view, 'play 0 4')).toEqual({ kind: 'hidden' });
      expect(malatro.readMove(view, face.card, []).refusal.code).toBe('not-in-hand');
    }
  });

  test('sets off nothing while it is held, and is turned up when played', () => {
    const { steps } = eventOf(state, 'play 0', 'scored');
    expect(steps.filter(({ name }) => name?.key === 'joker.squirrel')).toHaveLength(6);
    expect(eventOf(state, 'play 4', 'scored').cards[0].face).toEqual(face);
  });
});
