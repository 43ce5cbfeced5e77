import type { GameId } from '../../shared/games/index.ts';
import { paceOf } from '../../shared/settings.ts';
import { app, changeSettings } from '../app/connection.svelte.ts';

export const isTurnByTurn = (game: GameId): boolean => paceOf(game, app.settings) === 'stepped';

export function setTurnByTurn(game: GameId, on: boolean): void {
  changeSettings({ paces: { ...app.settings.paces, [game]: on ? 'stepped' : 'automatic' } });
}
