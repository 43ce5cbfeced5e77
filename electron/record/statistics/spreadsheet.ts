// Writes rows as a spreadsheet in the language in use expects them.
import { stringify } from 'csv-stringify/sync';
import { locale } from '../../../shared/words/index.ts';
import { LANGUAGE_TAGS } from '../../../shared/words/languages.ts';

/** A date is YYYY-MM-DD with or without a time, which a spreadsheet reads in every language. */
export type Cell = string | number | null | { date: string };

const TRUTH_VALUE = /^(true|false|vrai|faux|wahr|falsch|verdadero|falso)$/i;
/** Such as "#N/A", or a formula behind a space, which the library's own guard passes over. */
const ERROR_OR_FORMULA = /^[#\s]/;

/** The months and weekdays of every language, since the spreadsheet's may not be the app's. */
function calendarWords(): string[] {
  // The first of each month of a year falls on every day of the week.
  const days = Array.from({ length: 12 }, (_, month) => new Date(2000, month));
  return LANGUAGE_TAGS.flatMap((tag) =>
    [{ month: 'long' } as const, { weekday: 'long' } as const].flatMap((part) =>
      days.map(new Intl.DateTimeFormat(tag, part).format),
    ),
  );
}

/** Tells text such as "Mar 5", "$5" or "5 pm", in which every word could belong to the number. */
function numberSpotter(): (text: string) => boolean {
  const calendar = calendarWords();
  const currencies = Intl.supportedValuesOf('currency');
  function goesWithNumber(word: string): boolean {
    // An abbreviation may leave letters out, as "Mrz" does.
    const abbreviation = new RegExp(`^${[...word].join('.*')}`, 'i');
    const isInCalendar = calendar.some((name) => abbreviation.test(name));
    return word.length <= 2 || isInCalendar || currencies.includes(word);
  }
  return (text) => /\p{Nd}/u.test(text) && (text.match(/\p{L}+/gu) ?? []).every(goesWithNumber);
}

export function toCsv(rows: Cell[][]): string {
  const numbers = new Intl.NumberFormat(locale(), { useGrouping: false });
  const looksLikeNumber = numberSpotter();
  const isMisread = (text: string) =>
    TRUTH_VALUE.test(text) || ERROR_OR_FORMULA.test(text) || looksLikeNumber(text);

  return stringify(rows, {
    // Without it, Excel does not read the file as UTF-8.
    bom: true,
    delimiter: numbers.format(0.5).includes(',') ? ';' : ',',
    record_delimiter: 'windows',
    quoted_string: true,
    escape_formulas: true,
    cast: {
      number: (value) => numbers.format(value),
      string: (text) => (isMisread(text) ? `'${text}` : text),
      object: ({ date }) => String(date),
    },
  });
}
