import { ASSISTS } from '../../../shared/record.ts';
import { isWatched, levelIn, ownerIn } from '../../../shared/seats.ts';
import type { Snapshot } from '../../../shared/table.ts';
import { t } from '../../../shared/words/index.ts';

export const inLine = (...parts: (string | false | null)[]) => parts.filter(Boolean).join(' · ');

/** Names each kind of help that the player has had in this game. */
export function helpIn({ marks }: Snapshot): string[] {
  const taken = ASSISTS.filter((mark) => marks.includes(mark));
  return taken.map((mark) => t(mark === 'cheats' ? 'table.cheats' : `mark.${mark}`));
}

export function subtitleOf(table: Snapshot): string {
  const { seats, daily, deal } = table;
  const number = t(daily ? 'table.daily-number' : 'table.number', { deal });
  // A daily deal's other line is full with the mark to beat, and its level is always the same.
  const help = helpIn(table);
  if (daily && help.length > 0) return inLine(...help, number);

  const level = levelIn(seats);
  const isCommon = seats.every((one) => one.kind === 'person' || one.level === level);
  return inLine(isCommon && level && t(`level.${level}`), number);
}

/** Says what is unusual about this game. */
export function marksOf(table: Snapshot): string {
  const { marks, seats, practice, daily } = table;
  const uncounted =
    (practice && t('table.practice')) ||
    (isWatched(seats) && t('table.watching')) ||
    (ownerIn(seats) === null && t('table.not-seated')) ||
    (marks.includes('demo') && t('mark.demo')) ||
    (marks.includes('endless') && t('table.endless'));
  return inLine(uncounted, ...(daily ? [] : helpIn(table)));
}
