import type { ExpertResult } from '../../shared/daily.ts';
import type { GameId } from '../../shared/games/index.ts';
import type { Snapshot } from '../../shared/table.ts';
import { t } from '../../shared/words/index.ts';
import { app, request } from '../app/connection.svelte.ts';

/** The mark to beat at this table. Null until Expert has played, and in any but a daily deal. */
export function followExpertResult(table: () => Snapshot): () => ExpertResult | null {
  const id = $derived(table().daily ? table().id : null);
  let toBeat = $state.raw<ExpertResult | null>(null);

  $effect(() => {
    void app.recordRevision;
    if (id !== null) void request('expert-result', id).then((reply) => (toBeat = reply));
  });
  return () => (id === null ? null : toBeat);
}

export function expertText(game: GameId, { daily, expert }: ExpertResult): string {
  const { won, score, tallies } = expert;
  return daily === 'daily'
    ? t(`daily.expert.${game}`, { won, score })
    : t('daily.expert-run', { won, score, rounds: tallies.roundsWon ?? 0 });
}

/** For the top rail. */
export function toBeatText({ game, daily }: Snapshot, toBeat: ExpertResult | null): string {
  if (!daily) return '';
  return toBeat ? t('daily.to-beat', { expert: expertText(game, toBeat) }) : t('daily.thinking');
}
