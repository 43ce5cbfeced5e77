import { GAME_IDS, hasOpponents } from '../../shared/games/index.ts';

/** The setting that gives every game the same pace. */
export const allAt = (pace) => ({
  paces: Object.fromEntries(GAME_IDS.filter(hasOpponents).map((game) => [game, pace])),
});
