import type { Bonus, JokerView } from '../../../../shared/games/malatro/pieces.ts';
import { t } from '../../../../shared/words/index.ts';
import { gainList, gainsIn } from './names.ts';

/** A joker's finish and its present value, as far as it has them. */
export function jokerNotes({ finishing, now }: Partial<Pick<JokerView, 'finishing' | 'now'>>) {
  return [
    ...(finishing ? [t('malatro.row.finish', { name: finishing.name, text: finishing.text })] : []),
    ...(now ? [t('malatro.row.now', { gains: gainList(now) })] : []),
  ];
}

/** What a joker would do for the selected cards. */
export function firingNote(firing: Bonus | null): string {
  if (!firing) return t('malatro.row.rests');
  if (gainsIn(firing).length === 0) return t('malatro.row.fires');
  return t('malatro.row.adds', { gains: gainList(firing) });
}
