import { LONG_DAILY_BASE, type ExpertResult } from '../../shared/daily.ts';
import { infoOf, type GameId } from '../../shared/games/index.ts';
import type { Snapshot } from '../../shared/table.ts';
import { t } from '../../shared/words/index.ts';
import type { KeyAfter } from '../../shared/words/messages.ts';
import { app, request } from '../app/connection.svelte.ts';

/** The result to beat at this table. Null until Expert has played, and in any but a daily deal. */
export function followExpertResult(table: () => Snapshot): () => ExpertResult | null {
  const game = $derived(table().game);
  const day = $derived(table().daily);
  const daily = $derived(table().deal >= LONG_DAILY_BASE ? 'long-daily' : 'daily');
  let toBeat = $state.raw<ExpertResult | null>(null);
  $effect(() => {
    void app.recordRevision;
    if (day) void request('expert-result', { game, daily, day }).then((reply) => (toBeat = reply));
  });
  return () => (day === null ? null : toBeat);
}

export function expertText(game: GameId, { daily, expert }: ExpertResult): string {
  const { won, score, tallies } = expert;
  if (daily === 'daily') return t(`daily.expert.${game}`, { won, score });
  const progress = tallies[infoOf(game).progress ?? ''] ?? 0;
  // Only a game with a long daily deal has these words.
  return t(`daily.expert-long.${game as KeyAfter<'daily.expert-long.'>}`, { won, score, progress });
}

/** What Expert did, and what would beat that. */
export function markText(game: GameId, toBeat: ExpertResult): string {
  const { won, score, tallies } = toBeat.expert;
  if (toBeat.daily === 'daily') return t(`daily.mark.${game}`, { won, score });
  const progress = tallies[infoOf(game).progress ?? ''] ?? 0;
  return t(`daily.mark-long.${game as KeyAfter<'daily.mark-long.'>}`, { won, score, progress });
}

/** For the top rail. */
export function toBeatText({ game, daily }: Snapshot, toBeat: ExpertResult | null): string {
  if (!daily) return '';
  return toBeat ? markText(game, toBeat) : t('daily.thinking');
}
