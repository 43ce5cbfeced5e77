import type { RecordChange } from '../../shared/statistics.ts';
import { t } from '../../shared/words/index.ts';

export interface RecordLine {
  text: string;
  /** An achievement, which is highlighted. */
  isFeat: boolean;
}

const feat = (text: string): RecordLine => ({ text, isFeat: true });
const fact = (text: string): RecordLine => ({ text, isFeat: false });

function streakLines({ won, streak: { before, after } }: RecordChange): RecordLine[] {
  const count = after.current;
  if (count > 0 && won === 1) return [feat(t('ending.first-win'))];
  if (after.best > before.best) return [feat(t('ending.new-streak', { count }))];

  const longest = after.best > 1 ? [fact(t('ending.best-streak', after))] : [];
  if (count > 0) return [feat(t('ending.streak', { count })), ...longest];
  if (before.current < 2) return longest;
  return [fact(t('ending.streak-ended', { count: before.current })), ...longest];
}

/** A first figure beats nothing, so it is no personal best. */
function bestLine({ id, before, value }: RecordChange['bests'][number]): RecordLine {
  const figure = t(`figure.${id}`);
  return before !== null && value > before
    ? feat(t('ending.new-best', { figure, value }))
    : fact(t('ending.best', { figure, best: before ?? value }));
}

export function recordLines(change: RecordChange): RecordLine[] {
  const { won, played, bests } = change;
  return [...streakLines(change), ...bests.map(bestLine), fact(t('ending.tally', { won, played }))];
}
