import type { GameId } from '../../shared/games/index.ts';
import type { Snapshot } from '../../shared/table.ts';
import { app, changeSettings } from '../app/connection.svelte.ts';
import { gameScreenOf } from '../games/index.ts';

const keyOf = (game: GameId, id: string) => `${game}/${id}`;

/** The first of the game's tips whose moment this is, and which has not been seen. */
export function tipFor(table: Snapshot) {
  const { tips, seenTips } = app.settings;
  const isBetweenTurns = table.passing !== null && table.seat === null;
  if (!tips || isBetweenTurns || table.demo || table.phase === 'over') return undefined;
  return gameScreenOf(table.game).tips?.find(
    (tip) => !seenTips.includes(keyOf(table.game, tip.id)) && tip.when(table),
  );
}

export function markSeen(game: GameId, id: string): void {
  const { seenTips } = app.settings;
  if (!seenTips.includes(keyOf(game, id)))
    changeSettings({ seenTips: [...seenTips, keyOf(game, id)] });
}
