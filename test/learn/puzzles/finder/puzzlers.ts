import { rulesOf } from '../../../../electron/games/index.ts';
import { GAME_IDS } from '../../../../shared/games/index.ts';

export const PUZZLE_GAMES = GAME_IDS.filter((game) => rulesOf(game).puzzles);

const puzzlers = {};
for (const game of PUZZLE_GAMES) {
  puzzlers[game] = (await import(`../../../games/${game}/puzzler.ts`)).puzzler;
}

export const puzzlerOf = (game) => puzzlers[game];
