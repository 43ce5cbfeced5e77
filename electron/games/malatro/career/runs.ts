import type { CareerGame, PastGame } from '../../contract.ts';
import type { Achievements } from '../pieces/feat.ts';
import { anteOf, hasDiary, type StoredRun } from './stored-run.ts';

/** One Run, with any Endless that went on from it. */
export interface PastRun {
  /** Where it stands now. Endless carries on the diary of its Run. */
  latest: StoredRun;
  /** Where it was won, if the win counts. */
  win: StoredRun | null;
  /** What may unlock a deck. */
  achievements: Achievements[];
}

/** Beating a target of one's own choosing proves nothing. */
const isTrueWin = ({ won, fixedTarget }: StoredRun) => won && fixedTarget === null;

/** Only an ended game has any, or Undo could lock a deck again. */
function achievementsIn(game: PastGame | null): Achievements[] {
  if (!game?.tallies || !hasDiary(game.state)) return [];
  const { levels, bestPlay, kit, campaign } = game.state;
  const charmsUsed = Object.entries(campaign.diary)
    .filter(([key]) => key.startsWith('charm:'))
    .reduce((sum, [, uses]) => sum + uses, 0);
  const [won, ante] = [isTrueWin(game.state), anteOf(game)];
  return [{ won, ante, levels, bestPlay, kit, charmsUsed, richest: campaign.richest }];
}

export function runsAmong(games: readonly CareerGame[]): PastRun[] {
  return games.flatMap((game) => {
    const { state, tallies, encore, cheats } = game;
    if (!hasDiary(state)) return [];
    return {
      latest: hasDiary(encore?.state) ? encore.state : state,
      win: tallies && !cheats && isTrueWin(state) ? state : null,
      achievements: cheats ? [] : [game, encore].flatMap(achievementsIn),
    };
  });
}
