import { rulesOf } from '../../../../electron/games/index.ts';
import { GAME_IDS } from '../../../../shared/games/index.ts';

export const PUZZLE_GAMES = GAME_IDS.filter((game) => rulesOf(game).puzzles);

const puzzlers = {};
for (const game of PUZZLE_GAMES) {
  puzzlers[game] = (await import(`../../../games/${game}/puzzler.ts`)).puzzler;
}

export const puzzlerOf = (game) => puzzlers[game];

/** Those that the game's catalogue has a page for. */
export async function ideasOf(game) {
  const { ideas } = await import(`../../../../shared/games/${game}/words/en/ideas.ts`);
  return Object.keys(ideas).flatMap((key) => key.match(/^idea\.(.+)/)?.[1] ?? []);
}
