import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codeOf, readCode } from '../../shared/game-code.ts';
import { PLAIN_RUN, malatroInfo } from '../../shared/games/malatro/info.ts';
import { rungRequest } from '../../shared/ladder.ts';
import { seatsWith } from '../../shared/seats.ts';
import { Club } from '../shell/club.ts';

const GAME = { game: 'mickey-mantle', options: { computers: 3 }, deal: 4713 };
const TABLE = { ...GAME, seats: seatsWith(4, 0, 'expert') };

/** A code that has been shared must go on meaning the same. */
const CODE = 'PLR-140S-PJ14-0333-40MF';

test('a code holds the game, its options, the level and the deal', () => {
  expect(codeOf(TABLE)).toBe(CODE);
  expect(readCode(CODE)).toMatchObject({ ...GAME, level: 'expert', cheats: false });
});

test.each([
  { game: 'mickey-mantle', options: { computers: 4 } },
  { game: 'mickey-mantle', options: { seats: 6, opening: '7D', aces: 'low', passes: 3 } },
  { game: 'mille-bornes', options: { rules: 'standard', players: 6, length: 'race' } },
  { game: 'malatro', options: { mode: 'classic', kickers: false, target: 12_345 } },
  { game: 'malatro', options: { mode: 'run' } },
  { game: 'malatro', options: { ...PLAIN_RUN, deck: 'witch', stake: 5 } },
  { game: 'malatro', options: { ...PLAIN_RUN, edition: 2 } },
  { game: 'malatro', options: { ...PLAIN_RUN, sets: [] } },
  { game: 'malatro', options: { ...PLAIN_RUN, sets: ['smiths', 'legends'] } },
  { game: 'malatro', options: { mode: 'run', edition: 3, challenge: 'flood' } },
  rungRequest('mickey-mantle', 7),
  rungRequest('mille-bornes', 2),
])('the code of $game with $options deals the same on another record', (request) => {
  const [here, there] = [new Club(), new Club()];
  here.core.tables.deal({ level: 'normal', cheats: false, ...request, deal: 2 ** 32 - 1 });
  expect(there.core.tables.deal(readCode(codeOf(here.table)))).toBeNull();
  const { game, options, seats, deal, view } = here.table;
  expect(there.table).toMatchObject({ game, options, seats, deal, view });
});

test.each([
  `Try this one! ${CODE} I lost by 2 cards.`,
  `“${CODE}”.`,
  `\ufeff${CODE}\r\n`,
  CODE.toLowerCase(),
  CODE.replaceAll('-', '–'),
  CODE.replaceAll('-', ' '),
  CODE.replaceAll('-', ''),
  CODE.replaceAll('-', '-\u200b'),
  CODE.replaceAll('0', 'O').replaceAll('1', 'l'),
  CODE.replace(/-(?=\w+$)/, '-\n'),
])('%j is read', (text) => {
  expect(readCode(text)).toEqual(readCode(CODE));
});

test.each(['', '4713', 'No. 4713', 'plrase'])('%j holds no code', (text) => {
  expect(readCode(text)).toBeNull();
});

describe('a code is refused as mistyped', () => {
  const digits = [...CODE.slice(3).replaceAll('-', '')];
  const place = fc.integer({ min: 1, max: digits.length - 2 });
  const read = (changed) => readCode(`PLR-${changed.join('')}`);

  test('with any one wrong character', () => {
    const wrong = fc.property(
      place,
      fc.constantFrom(...'0123456789ABCDEFGHJKMNPQRSTUVWXYZ'),
      (at, digit) => {
        fc.pre(digit !== digits[at]);
        expect(read(digits.with(at, digit))).toBe('mistyped');
      },
    );
    fc.assert(wrong, { seed: 1, numRuns: 500 });
  });

  test('with neighbours swapped, or cut short', () => {
    const wrong = fc.property(place, (at) => {
      expect(read(digits.slice(0, at + 1))).toBe('mistyped');
      fc.pre(digits[at] !== digits[at + 1]);
      expect(read(digits.toSpliced(at, 2, digits[at + 1], digits[at]))).toBe('mistyped');
    });
    fc.assert(wrong, { seed: 1 });
  });

  test('even by its first character', () => {
    expect(read(digits.with(0, 'X'))).toBe('mistyped');
  });
});

test('a code with an edition or a stake that is not known is from a newer release', () => {
  const codeWith = (later) =>
    codeOf({
      game: 'malatro',
      options: { ...PLAIN_RUN, ...later },
      seats: seatsWith(1, 0),
      deal: 1,
    });
  const [, editions] = malatroInfo.code.options.find(([name]) => name === 'edition');
  const edition = editions.push(editions.length + 1);
  const codes = [codeWith({ edition }), codeWith({ stake: 99 })];
  editions.pop();
  expect(codes.map(readCode)).toEqual(['newer', 'newer']);
});
