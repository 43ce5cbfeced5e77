import { isWatched, levelIn, ownerIn } from '../../../shared/seats.ts';
import type { Snapshot } from '../../../shared/table.ts';
import { t } from '../../../shared/words/index.ts';

const inLine = (...parts: (string | false | null)[]) => parts.filter(Boolean).join(' · ');

export function subtitleOf({ seats, daily, deal }: Snapshot): string {
  const level = levelIn(seats);
  const isCommon = seats.every((one) => one.kind === 'person' || one.level === level);
  return inLine(
    isCommon && level && t(`level.${level}`),
    t(daily ? 'table.daily-number' : 'table.number', { deal }),
  );
}

/** Says what is unusual about this game. */
export function marksOf({ marks, seats, practice }: Snapshot): string {
  const uncounted =
    (practice && t('table.practice')) ||
    (isWatched(seats) && t('table.watching')) ||
    (ownerIn(seats) === null && t('table.not-seated')) ||
    (marks.includes('demo') && t('mark.demo')) ||
    (marks.includes('endless') && t('table.endless'));
  return inLine(marks.includes('cheats') && t('table.cheats'), uncounted);
}
