import type { CareerGame } from '../../contract.ts';
import { hasDiary, type StoredRun } from './stored-run.ts';

/** One Run, with any Endless that went on from it. */
export interface PastRun {
  /** Where it stands now. Endless carries on the diary of its Run. */
  latest: StoredRun;
  /** Where it was won, if the win counts. */
  win: StoredRun | null;
}

/** Beating a target of one's own choosing proves nothing. */
const isTrueWin = ({ won, fixedTarget }: StoredRun) => won && fixedTarget === null;

export function runsAmong(games: readonly CareerGame[]): PastRun[] {
  return games.flatMap(({ state, tallies, endless, cheats }) => {
    if (!hasDiary(state)) return [];
    return {
      latest: hasDiary(endless?.state) ? endless.state : state,
      win: tallies && !cheats && isTrueWin(state) ? state : null,
    };
  });
}
