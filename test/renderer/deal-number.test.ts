import { describe, expect, test } from 'vitest';
import { readDealNumber } from '../../renderer/shell/dialogs/new-game/deal-number.ts';
import { noteOf, subtitleOf } from '../../renderer/play/heading.ts';
import { seatsWith } from '../../shared/seats.ts';
import { locale, t, useLanguage } from '../../shared/words/index.ts';
import { LANGUAGE_TAGS } from '../../shared/words/languages.ts';

test.each([
  ['', null],
  ['  ', null],
  ['0', 0],
  [' 007 ', 7],
  ['#42', 42],
  ['"42"', 42],
  ['\ufeff42\r\n', 42],
  ['No.\u00a0647515561', 647515561],
  ['no4713', 4713],
  ['Nr. 4713', 4713],
  ['N° 4713.', 4713],
  ['№ 4713', 4713],
  ['Deal: 4713', 4713],
  ['1,234,567', 1234567],
  ['1.234.567', 1234567],
  ['12.345', 12345],
  ['1.234', 1234],
  ['1’234’567', 1234567],
  ["1'234", 1234],
  ['1 234', 1234],
  ['12\u202f345', 12345],
  ['１２３', 123],
  ['4294967295', 4294967295],
])('%j is deal %s', async (text, deal) => expect(await readDealNumber(text)).toEqual({ deal }));

describe.each([
  ['no minus sign', ['-3', '−3', 'No. -3', '–1,234']],
  ['looks like a fraction', ['12.5', '12,34', '0.123', '1234.567', '1,234.567', 'Nr. 12,5']],
  ['that day’s daily deal is 20260317', ['2026-03-17', 'Daily deal 2026-03-17']],
  ['4,294,967,295', ['4294967296', '9'.repeat(400), `9${',999'.repeat(9)}`]],
  [
    'A deal number is a whole number, such as 1234. Leave',
    ['1e3', '0x10', 'seven', '.5', '$5', '12 34', '12k', 'No. 12k', '3 Win', '12 · 34', 'casino 7'],
  ],
  ['Leave it empty', ['Puzzle · Rating 1,500', 'Deal 2 of 4']],
])('the answer is "%s"', (cause, texts) => {
  test.each(texts)('to %j', async (text) => {
    expect((await readDealNumber(text)).problem).toContain(cause);
  });
});

/** Each way in which the language in use shows this deal. */
function shown(deal) {
  const terms = { game: 'mickey-mantle', options: { computers: 2 }, deal, daily: null };
  const table = { ...terms, seats: seatsWith(3, 0, 'normal'), flags: ['cheats', 'demo'] };
  return [
    subtitleOf(table),
    subtitleOf({ ...table, daily: '2026-03-17' }),
    `${t('malatro.title')} ${subtitleOf({ ...table, seats: seatsWith(1, 0) })}${noteOf(table)}`,
    t('review.subtitle', { deal }),
    t('better-move.subtitle', { deal, number: 2, count: 3 }),
    t('puzzle.own-subtitle', { deal }),
    `${t('history.deal')}\t${deal}`,
    `${t('history.daily')} ${deal}`,
    t('table.number', { deal: deal.toLocaleString(locale()) }),
    deal.toLocaleString(locale()),
  ];
}

describe.each(LANGUAGE_TAGS)('what is shown in %s', (shownIn) => {
  test.each(LANGUAGE_TAGS)('can be pasted in %s', async (pastedIn) => {
    for (const deal of [0, 4713, 12345, 120270131, 4294967295]) {
      await useLanguage(shownIn);
      const texts = shown(deal);
      await useLanguage(pastedIn);
      for (const text of texts) expect(await readDealNumber(text), text).toEqual({ deal });
    }
  });
});
