import type { DailyMark } from '../../../shared/daily.ts';
import type { GameId } from '../../../shared/games/index.ts';
import type { Snapshot } from '../../../shared/table.ts';
import { t } from '../../../shared/words/index.ts';
import { app, request } from '../../app/connection.svelte.ts';

/** The mark to beat at this table. Null until Expert has played, and in any but a daily deal. */
export function followMark(table: () => Snapshot): () => DailyMark | null {
  const id = $derived(table().daily ? table().id : null);
  let mark = $state.raw<DailyMark | null>(null);

  $effect(() => {
    void app.recordRevision;
    if (id !== null) void request('daily-mark', id).then((reply) => (mark = reply));
  });
  return () => (id === null ? null : mark);
}

export function expertText(game: GameId, { daily, expert }: DailyMark): string {
  const { won, score, tallies } = expert;
  return daily === 'daily'
    ? t(`daily.expert.${game}`, { won, score })
    : t('daily.expert-run', { won, score, rounds: tallies.roundsWon ?? 0 });
}

/** For the top rail. */
export function markText({ game, daily }: Snapshot, mark: DailyMark | null): string {
  if (!daily) return '';
  return mark ? t('daily.to-beat', { expert: expertText(game, mark) }) : t('daily.thinking');
}
