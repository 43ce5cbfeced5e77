import { expect, test } from 'vitest';
import { giveNames } from '../../electron/table/names.ts';
import { nameAt, readNamesFrom } from '../../renderer/words/seats.ts';
import { spoken } from '../../renderer/words/cards.ts';
import { Club } from './club.ts';
import { BEN, CARA, DUCK, OWNER } from './company.ts';

const PLAIN = { kind: 'computer', level: 'easy' };
const FAMILY = '👨‍👩‍👧‍👦';

const name = (club, ...pairs) =>
  giveNames(
    pairs.map(([{ guest = null }, text]) => ({ guest, name: text })),
    club.record,
    club.host.settings,
  );

test('a name is up to 24 characters as people count them, in any script', () => {
  const club = new Club();
  for (const text of [FAMILY.repeat(24), 'क्षि'.repeat(24), 'ليلى', '<b>{x}</b>', '名'.repeat(24)]) {
    expect(name(club, [BEN, text])).toBeNull();
    expect(club.record.guests()).toEqual([{ id: BEN.guest, name: text }]);
  }
  expect(name(club, [BEN, ' Zoe\u0308\n\u202e B '])).toBeNull();
  expect(club.record.guests()[0].name).toBe('Zoë B');
});

test('one that is empty, too long or doubled is refused, and those given with it too', () => {
  const club = new Club();
  name(club, [OWNER, 'Ann']);
  const problems = {
    empty: ['', '  ', '\u200b\u3164'],
    'too-long': ['x'.repeat(25), FAMILY.repeat(25), `x${'\u0301'.repeat(500)}`],
    doubled: ['ANN', 'A\u200bnn ', 'cara'],
  };
  for (const [problem, texts] of Object.entries(problems)) {
    for (const text of texts) expect(name(club, [CARA, 'Cara'], [BEN, text])).toBe(problem);
  }
  expect(club.record.guests()).toEqual([]);
});

test('two people can change names with each other, and it outlasts a restart', async () => {
  const club = new Club();
  name(club, [OWNER, 'Ann'], [BEN, 'Ben']);
  expect(name(club, [OWNER, 'Ben'], [BEN, 'Ann'])).toBeNull();
  await club.restart();
  expect(club.shown.settings.name).toBe('Ben');
  expect(club.record.guests()).toEqual([{ id: BEN.guest, name: 'Ann' }]);
});

test('a seat’s name is text, and the owner has one only in company', () => {
  const guests = [
    { id: BEN.guest, name: 'Q♥' },
    { id: CARA.guest, name: 'ليلى' },
  ];
  const namesAt = (...seats) => {
    readNamesFrom(() => ({ seats, guests, ownName: '' }));
    return seats.map((_, seat) => nameAt(seat));
  };
  expect(namesAt(OWNER, DUCK, PLAIN)).toEqual([null, 'Duck', null]);
  const [owner, card, rightToLeft, computer] = namesAt(OWNER, BEN, CARA, PLAIN);
  expect([owner, computer]).toEqual(['Host', 'Computer 4']);
  expect(spoken(`${card} plays Q♥`)).toBe('Q\u2060♥ plays queen of hearts');
  expect(rightToLeft).toBe('\u2068ليلى\u2069');
});
