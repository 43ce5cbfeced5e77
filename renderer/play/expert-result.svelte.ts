import type { ExpertResult } from '../../shared/daily.ts';
import { infoOf, type GameId } from '../../shared/games/index.ts';
import type { Snapshot } from '../../shared/table.ts';
import { t } from '../../shared/words/index.ts';
import type { KeyAfter } from '../../shared/words/messages.ts';
import { app, request } from '../app/connection.svelte.ts';

/** The result to beat at this table. Null until Expert has played, and in any but a daily deal. */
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
  if (daily === 'daily') return t(`daily.expert.${game}`, { won, score });
  const progress = tallies[infoOf(game).progress ?? ''] ?? 0;
  // Only a game with a long daily deal has these words.
  return t(`daily.expert-long.${game as KeyAfter<'daily.expert-long.'>}`, { won, score, progress });
}

/** For the top rail. */
export function toBeatText({ game, daily }: Snapshot, toBeat: ExpertResult | null): string {
  if (!daily) return '';
  return toBeat ? t('daily.to-beat', { expert: expertText(game, toBeat) }) : t('daily.thinking');
}
