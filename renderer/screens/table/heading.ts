import { ASSISTS } from '../../../shared/record.ts';
import { isWatched, levelIn, ownerIn } from '../../../shared/seats.ts';
import type { Snapshot } from '../../../shared/table.ts';
import { t } from '../../../shared/words/index.ts';

export const inLine = (...parts: (string | false | null)[]) => parts.filter(Boolean).join(' · ');

export function subtitleOf({ seats, daily, deal }: Snapshot): string {
  const level = levelIn(seats);
  const isCommon = seats.every((one) => one.kind === 'person' || one.level === level);
  return inLine(
    isCommon && level && t(`level.${level}`),
    t(daily ? 'table.daily-number' : 'table.number', { deal }),
  );
}

/** Names the help that the player has had in this game. Empty if there was none. */
export function helpOf({ marks }: Snapshot): string {
  const taken = ASSISTS.filter((mark) => marks.includes(mark));
  return inLine(...taken.map((mark) => t(mark === 'cheats' ? 'table.cheats' : `mark.${mark}`)));
}

/** Says what is unusual about this game. */
export function marksOf(table: Snapshot): string {
  const { marks, seats, practice } = table;
  const uncounted =
    (practice && t('table.practice')) ||
    (isWatched(seats) && t('table.watching')) ||
    (ownerIn(seats) === null && t('table.not-seated')) ||
    (marks.includes('demo') && t('mark.demo')) ||
    (marks.includes('endless') && t('table.endless'));
  return inLine(uncounted, helpOf(table));
}
