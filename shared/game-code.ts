// A game as a short text, such as PLR-1B0A-7QD9-X3A0-F. After PLR come, in Crockford's base 32, the
// format, the count of characters, a list of whole numbers, and two characters that check the rest.

import * as v from 'valibot';
import { CHARACTER_IDS, characterSeat } from './characters.ts';
import { LEVELS } from './contract.ts';
import { GAME_IDS, infoOf } from './games/index.ts';
import { keyOf, levelIn, ownSeatIn, type Occupant } from './seats.ts';
import { LAST_DEAL, requestLike, type NewGameRequest, type Snapshot } from './table.ts';

const FORMAT = 1;
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** A number takes four bits of each digit. The fifth says that more follow. */
const MORE = 16;
/** A prime, so that any one wrong digit is noticed, and any two neighbours that change places. */
const MODULUS = 1021;
/** The count is of groups, so that it fits one digit. Noughts fill up the last. */
const GROUP = 4;
/** As a messenger or a mail program may leave it: with other dashes, with spaces, or over two lines. */
const CODE = /(?<![\p{L}\p{N}])PLR(?=\p{Pd}|[\s−]*[\dIL])([\p{L}\p{N}\s\p{Pd}−]*)/giu;

/** Who can sit in a seat. */
const OCCUPANTS: readonly Occupant[] = [
  { kind: 'person' },
  ...LEVELS.map((level) => ({ kind: 'computer', level }) as const),
  ...CHARACTER_IDS.map(characterSeat),
];

export type CodeReading = NewGameRequest | 'mistyped' | 'newer';

function digitsOf(number: number): number[] {
  if (number < MORE) return [number];
  return [MORE + (number % MORE), ...digitsOf(Math.floor(number / MORE))];
}

function numbersIn(digits: readonly number[]): number[] {
  const end = digits.findIndex((digit) => digit < MORE) + 1;
  if (end === 0) return [];
  const number = digits.slice(0, end).reduceRight((high, digit) => high * MORE + (digit % MORE), 0);
  return [number, ...numbersIn(digits.slice(end))];
}

function checkOf(digits: readonly number[]): number[] {
  const sum = digits.reduce((before, digit) => ((before + digit) * DIGITS.length) % MODULUS, 1);
  return [Math.floor(sum / DIGITS.length), sum % DIGITS.length];
}

const bitsOf = (all: readonly unknown[], some: readonly unknown[]) =>
  all.reduce<number>((bits, one, place) => bits + (some.includes(one) ? 2 ** place : 0), 0);

/** Null if a bit stands for none of them. */
const someOf = (all: readonly unknown[], bits: number) =>
  bits < 2 ** all.length ? all.filter((_, place) => bits & (2 ** place)) : null;

/** A guest's seat goes to a computer. Null for a game that has no codes. */
export function codeOf({
  game,
  options,
  seats,
  deal,
}: Pick<Snapshot, 'game' | 'options' | 'seats' | 'deal'>) {
  const { code } = infoOf(game);
  if (!code) return null;

  const places = seats.map((one, seat) => {
    const person = seat === ownSeatIn(seats) ? null : (levelIn(seats) ?? 'normal');
    const key = one.kind === 'person' ? person : keyOf(one);
    return OCCUPANTS.findIndex((known) => keyOf(known) === key);
  });
  // 0 is an option that is left out.
  const choices = code.options.map(([name, values, many]) => {
    const value = (options as Record<string, unknown>)[name];
    if (value === undefined) return 0;
    if (!values) return 1 + Number(value);
    return 1 + (many ? bitsOf(values, value as unknown[]) : values.indexOf(value));
  });
  const given = choices.slice(0, choices.findLastIndex(Boolean) + 1);
  const body = [code.number, deal, places.length, ...places, ...given].flatMap(digitsOf);

  const groups = Math.ceil(body.length / GROUP) + 1;
  const filled = Array.from({ length: (groups - 1) * GROUP }, (_, place) => body[place] ?? 0);
  const digits = [FORMAT, groups, ...filled];
  const text = [...digits, ...checkOf(digits)].map((digit) => DIGITS[digit]).join('');
  return `PLR${text.replace(/.{4}/g, '-$&')}`;
}

/** Null if it names anything that this release does not have. */
function requestIn([number, deal = 0, count = 0, ...rest]: number[]): NewGameRequest | null {
  const game = GAME_IDS.find((id) => infoOf(id).code?.number === number);
  if (!game) return null;
  const { code, optionsSchema, seating } = infoOf(game);
  const seats = rest.slice(0, count).flatMap((place) => OCCUPANTS[place] ?? []);
  const entries = rest.slice(count).flatMap((choice, place) => {
    const [name = '', values, many] = code?.options[place] ?? [];
    if (choice === 0) return [];
    if (!values) return [[name, choice - 1] as const];
    return [[name, (many ? someOf(values, choice - 1) : values[choice - 1]) ?? null] as const];
  });
  const options = v.safeParse(optionsSchema, Object.fromEntries(entries));
  if (!options.success || entries.some(([name]) => name === '') || deal > LAST_DEAL) return null;
  if (seats.length !== seating(options.output).count) return null;
  return requestLike({ game, options: options.output, seats, deal });
}

function readAfterPrefix(text: string): CodeReading {
  const letters = text.toUpperCase().replace(/[IL]/g, '1').replaceAll('O', '0');
  const all = [...letters.replace(/[\s\p{Pd}−]/gu, '')].map((letter) => DIGITS.indexOf(letter));
  const [format, groups = 0] = all;
  const digits = all.slice(0, groups * GROUP - 2);
  const check = all.slice(digits.length, groups * GROUP);
  if (digits.includes(-1) || checkOf(digits).join() !== check.join()) return 'mistyped';
  return (format === FORMAT && requestIn(numbersIn(digits.slice(2)))) || 'newer';
}

/** The first code in a text, such as a pasted message. Null if there is none. */
export function readCode(text: string): CodeReading | null {
  const [found] = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .matchAll(CODE);
  return found ? readAfterPrefix(found[1] ?? '') : null;
}
