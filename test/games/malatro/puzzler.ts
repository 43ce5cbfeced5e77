import { ideaOf } from '../../../electron/games/malatro/bots/ideas.ts';
import { PLAIN_RUN } from '../../../shared/games/malatro/info.ts';
import { formatMove } from '../../../shared/games/malatro/moves.ts';
import type { Malatro, View } from '../../../shared/games/malatro/types.ts';
import type { Puzzler } from '../../learn/puzzles/finder/puzzler.ts';
import { NO_LUCK } from '../../../electron/games/malatro/bots/compact/boost.ts';
import { SeenRound } from '../../../electron/games/malatro/bots/compact/seen-round.ts';
import { chooseMove } from '../../../electron/games/malatro/bots/index.ts';
import { playout } from '../../../electron/games/malatro/bots/playout.ts';
import { movesIn } from '../../../electron/games/malatro/legal-moves.ts';
import { previewPlaces } from '../../../electron/games/malatro/preview.ts';

const CLASSIC = { mode: 'classic' } as const;
const isLastMove = ({ playsLeft, discardsLeft }: View) => playsLeft === 1 && discardsLeft === 0;
const highestIn = (view: View) => new SeenRound(view).highestPlay(NO_LUCK).score;
const charmUseIn = (view: View) => movesIn(view).find(({ verb }) => verb === 'use');

/** Half the time it shops as Easy does, so that its jokers lie anyhow and its rounds are often close. */
function selfPlay(view: View, seed: number): string {
  if (view.phase === 'round') return playout.habit(view);
  return chooseMove(view, seed % 2 ? 'easy' : 'normal', seed);
}

/** The highest play of each combination, the highest first, or whatever can be done between rounds. */
function lures(view: View): string[] {
  const moves = movesIn(view).filter(({ verb }) => verb !== 'move');
  if (view.phase !== 'round') return moves.filter(({ verb }) => verb !== 'sell').map(formatMove);
  const plays = moves
    .filter(({ verb }) => verb === 'play')
    .map((move) => ({ move: formatMove(move), ...previewPlaces(view, move.places) }))
    .sort((a, b) => b.score - a.score);
  const highest = [...Map.groupBy(plays, ({ combination }) => combination).values()];
  return highest.slice(0, 2).map(([{ move }]) => move);
}

function promise(view: View): number {
  if (view.phase === 'shop') return 2;
  if (view.phase === 'blind') return Number(Boolean(view.run.blind.skip));
  if (view.phase !== 'round' || view.hand.some(({ faceDown }) => faceDown)) return 0;
  const wins = view.total + highestIn(view) >= view.target;
  if (isLastMove(view)) return wins || view.run ? 3 : 0;
  // A charm that does no harm would be as good as any answer.
  if (wins || (view.run && charmUseIn(view))) return 0;
  // Late in a round the moves differ more, and take less time to play out.
  if (view.playsLeft <= 2) return 2;
  // Most of a Run's rounds are safe whatever is played. One that has gone on is not.
  return Number(!view.run || view.playsLeft + view.discardsLeft <= 4);
}

export const puzzler: Puzzler<Malatro> = {
  tables: [CLASSIC, PLAIN_RUN],
  selfPlay,
  promise,
  lures,
  ideaOf,
};
