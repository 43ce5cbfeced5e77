import type { Database } from 'better-sqlite3';
import { infoOf } from '../../shared/games/index.ts';
import { localDay, wasPlayed, type Filter } from '../../shared/record.ts';
import { keyOf, type Occupant } from '../../shared/seats.ts';
import { variantName } from '../../shared/variants.ts';
import { t } from '../../shared/words/index.ts';
import { guestsIn } from './guests.ts';
import { wholeHistory } from './history.ts';
import { parseTallies } from './results.ts';

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

/** How text begins that a spreadsheet would run as a formula, or turn into a number or a date. */
const NOT_TAKEN_AS_TEXT = /^\s*[=+\-@＝＋－＠]|^[\t\r]|^[\d\s.,:/%e-]*\d[\s%]*$|^(true|false)$/i;

const DATE = /^\d{4}-\d\d-\d\d( \d\d:\d\d:\d\d)?$/;

/** A date is told apart, so that a name which looks like one stays text. */
type Cell = string | number | null | { date: string | null };

function formatCell(cell: Cell): string {
  if (cell === null) return '';
  if (typeof cell === 'number') return String(cell);
  if (typeof cell === 'object' && 'date' in cell) {
    return cell.date !== null && DATE.test(cell.date) ? cell.date : formatCell(cell.date);
  }
  const text = NOT_TAKEN_AS_TEXT.test(cell) ? `'${cell}` : String(cell);
  return `"${text.replaceAll('"', '""')}"`;
}

function namerFor(db: Database): (occupant: Occupant) => string {
  const guests = guestsIn(db);
  return (occupant) =>
    occupant.kind === 'computer' && occupant.character
      ? t(`character.${occupant.character}`)
      : (guests.find(({ id }) => id === keyOf(occupant))?.name ?? t('people.unknown'));
}

export function historyCsv(db: Database, filter: Filter, now: number): string {
  const { game } = filter;
  const scoreLabel = t(`${game}.score-label`);
  const tallyNames = [...new Set(infoOf(game).figures.map(({ tally }) => tally))].filter(
    (tally) => t(`tally.${tally}`) !== scoreLabel,
  );
  const headings = [
    t('history.ended'),
    t('common.game'),
    t('history.deal'),
    t('history.daily'),
    t('common.level'),
    t(`${game}.variant-label`),
    t('history.result'),
    t('history.marks'),
    scoreLabel,
    ...tallyNames.map((tally) => t(`tally.${tally}`)),
    t('accuracy.label'),
    t('history.company'),
  ];
  const rows: Cell[][] = [headings];
  const nameOf = namerFor(db);

  for (const { entry, tallies } of wholeHistory(db, filter, now)) {
    // Blank where the statistics leave a game out, so that a column adds up to their figure.
    const counts = wasPlayed(entry.outcome);
    const values = counts ? parseTallies(tallies) : null;
    rows.push([
      { date: `${localDay(entry.endedAt)} ${new Date(entry.endedAt).toTimeString().slice(0, 8)}` },
      t(`${game}.title`),
      entry.deal,
      { date: entry.daily },
      entry.level,
      variantName(entry.variant),
      entry.outcome,
      [...(entry.watched ? ['watched'] : []), ...entry.marks].join(', '),
      counts ? entry.score : null,
      ...tallyNames.map((name) => (typeof values?.[name] === 'number' ? values[name] : null)),
      counts && entry.accuracy !== null ? Number(entry.accuracy.toFixed(1)) : null,
      entry.company.map(nameOf).join(', ') || null,
    ]);
  }
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(formatCell).join(',')}\r\n`).join('');
}
