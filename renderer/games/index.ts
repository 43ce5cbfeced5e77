import type { GameId, GameMap } from '../../shared/games/index.ts';
import type { GameScreen } from './contract.ts';

type GameScreens = { [Id in GameId]: GameScreen<GameMap[Id]> };

const loaders: { [Id in GameId]: () => Promise<{ gameScreen: GameScreens[Id] }> } = {
  'mickey-mantle': () => import('./mickey-mantle/screen.ts'),
  'mille-bornes': () => import('./mille-bornes/screen.ts'),
  malatro: () => import('./malatro/screen.ts'),
};

const loaded: Partial<GameScreens> = {};

export async function loadGameScreen<Id extends GameId>(
  game: Id,
): Promise<GameScreen<GameMap[Id]>> {
  return (loaded[game] ??= (await loaders[game]()).gameScreen);
}

/** The room of a table or a review is loaded before the page hears of either. */
export function gameScreenOf<Id extends GameId>(game: Id): GameScreen<GameMap[Id]> {
  const gameScreen = loaded[game];
  if (!gameScreen) throw new Error(`The room of ${game} is not loaded`);
  return gameScreen;
}
