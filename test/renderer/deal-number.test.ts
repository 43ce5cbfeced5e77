import { expect, test } from 'vitest';
import { readDealNumber } from '../../renderer/screens/dialogs/deal-number.ts';

test.each([
  ['', null],
  ['  ', null],
  ['0', 0],
  [' 007 ', 7],
  ['#42', 42],
  ['No.\u00a0647515561', 647515561],
  ['1,234,567', 1234567],
  ['1.234.567', 1234567],
  ['1’234’567', 1234567],
  ['1 234', 1234],
  ['１２３', 123],
  ['4294967295', 4294967295],
])('%j is deal %s', (text, deal) => expect(readDealNumber(text)).toEqual({ deal }));

test.each(['-1', '1.5', '1e3', '0x10', 'seven', '12,34', '1.234', '1,234.567'])(
  '%j is not a whole number',
  (text) => expect(readDealNumber(text).problem).toContain('whole number'),
);

test.each(['4294967296', '9'.repeat(400)])('a number past the last deal says so', (text) =>
  expect(readDealNumber(text).problem).toContain('4,294,967,295'),
);
