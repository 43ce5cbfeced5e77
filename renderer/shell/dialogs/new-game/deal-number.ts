import { dailyNumber } from '../../../../shared/daily.ts';
import { LAST_DEAL } from '../../../../shared/table.ts';
import { t } from '../../../../shared/words/index.ts';
import { LANGUAGE_TAGS, loadLanguage } from '../../../../shared/words/languages.ts';
import type { Language } from '../../../../shared/words/messages.ts';

type Reading = { deal: number | null } | { problem: string };

/** Between the parts of a heading, as in "Review · No. 12". */
const PART_SIGN = '·';
/** Where a message shows a deal number. The nth deal of a match is `{deal, number}`. */
const DEAL = '{deal}';
const COLUMN_HEADINGS = ['history.deal', 'history.daily', 'new-game.number'] as const;

const AROUND_DIGITS = /^(?<before>\D*?)(?<number>[\p{Pd}−]?\d(?:.*\d)?)(?<after>\D*)$/u;
const FRACTION = /^[\d., ]+[.,]\d+$/;
const DATE = /^\d{4}-\d\d-\d\d$/;

/** Without what may differ in a copy: case, kinds of space, quotes, and the point of "No." */
function folded(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('°', 'o')
    .replace(/\p{Cf}|(?<=\p{L})\.|\.\s*$/gu, '')
    .replace(/[\s#:()"“”„«»]+/g, ' ')
    .trim();
}

/** The words that stand before a deal number, wherever the app shows one. */
function labelsIn({ messages }: Language): string[] {
  const leads = Object.values(messages)
    .flatMap((message) => message?.split(PART_SIGN) ?? [])
    .filter((part) => part.includes(DEAL))
    .map((part) => part.slice(0, part.indexOf(DEAL)));
  return [...leads, ...COLUMN_HEADINGS.map((key) => messages[key] ?? key)].map(folded);
}

/** What a copy of the table's heading may run on into, such as "Cheats on". */
function marksIn({ messages }: Language): string[] {
  const marks = Object.entries(messages).filter(([key]) => /^(table|mark)\./.test(key));
  return marks.map(([, message]) => folded(message ?? ''));
}

/** The number in one part of a heading, if the words around it make it a deal's. */
function numberIn(part: string, languages: readonly Language[]): string | undefined {
  const { before = '', number, after = '' } = AROUND_DIGITS.exec(folded(part))?.groups ?? {};
  if (before === '' && after === '') return number;
  const isLabel = (label: string) => ` ${before.trim()}`.endsWith(` ${label}`);
  const endsWell = after === '' || languages.flatMap(marksIn).includes(after.trim());
  return endsWell && languages.flatMap(labelsIn).some(isLabel) ? number : undefined;
}

/** Whether the digits are bare, or grouped as one of the languages or the Swiss group them. */
function isWhole(number: string): boolean {
  const value = BigInt(number.replace(/\D/g, ''));
  const isGroupedAs = (tag: string) =>
    folded(value.toLocaleString(tag, { useGrouping: true })).replaceAll('’', "'") ===
    number.replaceAll('’', "'");
  return /^\d+$/.test(number) || [...LANGUAGE_TAGS, 'de-CH'].some(isGroupedAs);
}

function problemWith(number: string): string {
  if (DATE.test(number)) return t('deal-number.date', { number: dailyNumber('daily', number) });
  if (/^\D/.test(number)) return t('deal-number.negative');
  return t(FRACTION.test(number) ? 'deal-number.fraction' : 'new-game.not-a-number');
}

/** Reads a deal number as it is typed, or as the app shows it in any language: "Nr. 12.345". */
export async function readDealNumber(text: string): Promise<Reading> {
  if (text.trim() === '') return { deal: null };

  // Only words are worth loading the other languages for.
  const languages = /\p{L}/u.test(folded(text))
    ? await Promise.all(LANGUAGE_TAGS.map(loadLanguage))
    : [];
  const [number, another] = text
    .split(PART_SIGN)
    .flatMap((part) => numberIn(part, languages) ?? []);
  if (number === undefined || another) return { problem: t('new-game.not-a-number') };
  if (!isWhole(number)) return { problem: problemWith(number) };

  const deal = Number(number.replace(/\D/g, ''));
  return deal > LAST_DEAL ? { problem: t('new-game.too-large', { last: LAST_DEAL }) } : { deal };
}
