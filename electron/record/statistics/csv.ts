import type { Database } from 'better-sqlite3';
import { toOneDecimal } from '../../../shared/accuracy.ts';
import { infoOf } from '../../../shared/games/index.ts';
import { localDay, wasPlayed, type Filter, type HistoryEntry } from '../../../shared/record.ts';
import { guestLabel } from '../../../shared/reserved-names.ts';
import { keyOf, type Occupant } from '../../../shared/seats.ts';
import { variantName } from '../../../shared/variants.ts';
import { t } from '../../../shared/words/index.ts';
import { guestsIn } from '../store/guests.ts';
import { wholeHistory } from './history.ts';
import { toCsv, type Cell } from './spreadsheet.ts';
import { parseTallies } from '../store/games.ts';

function namerFor(db: Database): (occupant: Occupant) => string {
  const guests = new Map(guestsIn(db).map(({ id, name }) => [id, guestLabel(name)]));
  return (occupant) =>
    occupant.kind === 'computer' && occupant.character
      ? t(`character.${occupant.character}`)
      : (guests.get(keyOf(occupant) ?? '') ?? t('people.unknown'));
}

function flagsOf({ watched, flags }: Pick<HistoryEntry, 'watched' | 'flags'>): string {
  const words = flags.map((flag) => t(`mark.${flag}`));
  return (watched ? [t('history.watched'), ...words] : words).join(', ');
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
      entry.daily === null ? null : { date: entry.daily },
      entry.level && t(entry.level === 'mixed' ? 'stats.mixed-levels' : `level.${entry.level}`),
      variantName(entry.variant),
      t(`outcome.${entry.outcome}`),
      flagsOf(entry),
      counts ? entry.score : null,
      ...tallyNames.map((name) => (typeof values?.[name] === 'number' ? values[name] : null)),
      counts && entry.accuracy !== null ? toOneDecimal(entry.accuracy) : null,
      entry.company.map(nameOf).join(', ') || null,
    ]);
  }
  return toCsv(rows);
}
