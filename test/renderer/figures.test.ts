import { afterEach, expect, test } from 'vitest';
import { brief } from '../../renderer/record/statistics/words.ts';
import { roundedAccuracy } from '../../renderer/words/accuracy.ts';
import { useLanguage } from '../../shared/words/index.ts';

afterEach(() => useLanguage('en'));

test.each([
  [87.5, 88],
  [99.49, 99],
  [99.5, 99.5],
  [99.86, 99.9],
  [99.9999, 99.9],
  [100, 100],
])('an accuracy of %d is shown as %d', (accuracy, shown) => {
  expect(roundedAccuracy(accuracy)).toBe(shown);
});

test.each([
  ['fr', 2500, '2,5 k'],
  ['es', 2500, '2,5 mil'],
  ['de', 2_500_000, '2,5 Mio.'],
])('in %s, an axis writes %d with the language’s own unit', async (tag, value, text) => {
  await useLanguage(tag);
  expect(brief(value).replace(/\s/, ' ')).toBe(text);
});
