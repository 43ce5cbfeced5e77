import { rungAt, RUNGS } from '../../shared/ladder.ts';
import { ASSISTS } from '../../shared/record.ts';
import { isWatched, levelIn, ownerIn } from '../../shared/seats.ts';
import type { Snapshot } from '../../shared/table.ts';
import { t } from '../../shared/words/index.ts';

export const inLine = (...parts: (string | false | null)[]) => parts.filter(Boolean).join(' · ');

/** Names each kind of help that the player has had in this game. */
export function helpIn({ flags }: Snapshot): string[] {
  const taken = ASSISTS.filter((flag) => flags.includes(flag));
  return taken.map((flag) => t(flag === 'cheats' ? 'table.cheats' : `mark.${flag}`));
}

export function subtitleOf(table: Snapshot): string {
  const { seats, daily, deal } = table;
  const number = inLine(
    t(daily ? 'table.daily-number' : 'table.number', { deal }),
    table.flags.includes('late') && t('mark.late'),
  );
  // A daily deal's other line is full with the result to beat, and its level is always the same.
  const help = helpIn(table);
  if (daily && help.length > 0) return inLine(...help, number);

  const rung = rungAt(table);
  if (rung !== null) return inLine(t('ladder.rung', { rung: rung + 1, rungs: RUNGS }), number);
  const level = levelIn(seats);
  const isCommon = seats.every((one) => one.kind === 'person' || one.level === level);
  return inLine(isCommon && level && t(`level.${level}`), number);
}

/** Says what is unusual about this game. */
export function noteOf(table: Snapshot): string {
  const { flags, seats, practice, daily } = table;
  const uncounted =
    (practice && t('table.practice')) ||
    (isWatched(seats) && t('table.watching')) ||
    (ownerIn(seats) === null && t('table.not-seated')) ||
    (flags.includes('demo') && t('mark.demo')) ||
    (flags.includes('endless') && t('table.endless'));
  return inLine(uncounted, ...(daily ? [] : helpIn(table)));
}
