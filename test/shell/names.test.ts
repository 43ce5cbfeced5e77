import { afterEach, expect, test } from 'vitest';
import { giveNames } from '../../electron/shell/names.ts';
import { filled } from '../../renderer/shell/dialogs/people/seating.ts';
import { nameAt, readNamesFrom } from '../../renderer/words/seats.ts';
import { spoken } from '../../renderer/words/cards.ts';
import { t, useLanguage } from '../../shared/words/index.ts';
import { LANGUAGE_TAGS } from '../../shared/words/languages.ts';
import { Club } from './club.ts';
import { BEN, CARA, DUCK, OWNER } from '../play/company.ts';

const PLAIN = { kind: 'computer', level: 'easy' };
const FAMILY = '👨‍👩‍👧‍👦';

const name = (club, ...pairs) =>
  giveNames(
    pairs.map(([{ guest = null }, text]) => ({ guest, name: text })),
    club.record,
    club.core.settings,
  );

const remove = (club, { guest }, ...namings) =>
  giveNames([...namings, { guest, name: '', removed: true }], club.record, club.core.settings);

afterEach(() => useLanguage('en'));

test('a name is up to 24 characters as people count them, in any script', async () => {
  const club = new Club();
  for (const text of [FAMILY.repeat(24), 'क्षि'.repeat(24), 'ليلى', '<b>{x}</b>', '名'.repeat(24)]) {
    expect(await name(club, [BEN, text])).toBeNull();
    expect(club.record.guests()).toEqual([{ id: BEN.guest, name: text }]);
  }
  expect(await name(club, [BEN, ' Zoe\u0308\n\u202e B '])).toBeNull();
  expect(club.record.guests()[0].name).toBe('Zoë B');
});

test('one that is empty, too long or doubled is refused, and those given with it too', async () => {
  const club = new Club();
  await name(club, [OWNER, 'Ann']);
  const problems = {
    empty: ['', '  ', '\u200b\u3164'],
    'too-long': ['x'.repeat(25), FAMILY.repeat(25), `x${'\u0301'.repeat(500)}`],
    doubled: ['ANN', 'A\u200bnn ', 'cara'],
  };
  for (const [problem, texts] of Object.entries(problems)) {
    for (const text of texts) expect(await name(club, [CARA, 'Cara'], [BEN, text])).toBe(problem);
  }
  expect(club.record.guests()).toEqual([]);
});

test('two people can change names with each other, and it outlasts a restart', async () => {
  const club = new Club();
  await name(club, [OWNER, 'Ann'], [BEN, 'Ben']);
  expect(await name(club, [OWNER, 'Ben'], [BEN, 'Ann'])).toBeNull();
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

test.each([
  ...['Host', 'FOX', 'F\u200box ', 'Guest', 'You', 'Computer', 'Computer 3', 'Easy computer'],
  ...['West', 'Red', 'Red driver', 'Hôte', 'Renard', 'Gastgeber', 'Fuchs', 'Máquina 2', 'Búho'],
])('nobody can take the name %j, which the app gives in some language', async (text) => {
  const club = new Club();
  expect(await name(club, [BEN, text])).toBe('reserved');
  expect(await name(club, [OWNER, text])).toBe('reserved');
  expect(await name(club, [BEN, `${text} B`])).toBeNull();
});

test('such a name from an earlier release is in nobody’s way', async () => {
  const club = new Club();
  club.record.saveGuest({ id: BEN.guest, name: 'Fox' });
  expect(await name(club, [BEN, 'Fox '], [CARA, 'Cara'])).toBeNull();
  expect(club.record.guests().map((guest) => guest.name)).toEqual(['Cara', 'Fox']);
});

test.each(LANGUAGE_TAGS)('and in %s it is told from the one whose name it is', async (tag) => {
  await useLanguage(tag);
  const seats = [OWNER, BEN, CARA, DUCK, PLAIN];
  const taken = [t('people.owner'), t('character.duck'), t('people.computer', { number: 5 })];
  for (const ownName of ['', 'Ann', ...taken]) {
    for (const guestName of ['Ann', ...taken]) {
      const guests = [
        { id: BEN.guest, name: guestName },
        { id: CARA.guest, name: 'Cara' },
      ];
      readNamesFrom(() => ({ seats, guests, ownName }));
      const names = seats.map((_, seat) => nameAt(seat));
      expect(new Set(names).size, names.join()).toBe(seats.length);
      expect(names[1]).toContain(guestName);
      expect(names[2]).toBe('Cara');
    }
  }
});

test.each(['', '  ', '\u200b'])('the owner’s name is cleared by %j', async (text) => {
  const club = new Club();
  await name(club, [OWNER, 'Ann']);
  expect(await name(club, [OWNER, text])).toBeNull();
  await club.restart();
  expect(club.shown.settings.name).toBe('');
});

test('a removed guest keeps their name in old games, and another may take it', async () => {
  const club = new Club();
  await name(club, [BEN, 'Ben'], [CARA, 'Cara']);
  expect(await remove(club, BEN, { guest: CARA.guest, name: 'Ben' })).toBeNull();
  const guests = club.record.guests();
  expect(guests).toContainEqual({ id: BEN.guest, name: 'Ben', removed: true });
  expect(guests).toContainEqual({ id: CARA.guest, name: 'Ben' });
  readNamesFrom(() => ({ seats: [OWNER, BEN], guests, ownName: '' }));
  expect(nameAt(1)).toBe('Ben');
});

test('the seat of a guest who has gone goes to a character, and nobody else moves', () => {
  const seats = filled([null, OWNER, CARA], 4);
  expect(seats).toMatchObject([{ character: 'badger' }, OWNER, CARA, { character: 'squirrel' }]);
});
