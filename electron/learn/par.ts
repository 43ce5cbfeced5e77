import type { Judgement } from '../../shared/analysis.ts';
import { infoOf } from '../../shared/games/index.ts';
import { isSolo } from '../../shared/seats.ts';
import type { StoredGame } from '../record/index.ts';

/** The chance of winning before the deal, from which Review measures luck and errors. */
export function parOf(
  { game, options, seats }: Pick<StoredGame, 'game' | 'options' | 'seats'>,
  [first]: readonly Judgement[],
): number {
  if (isSolo(seats) && first) return first.chance + first.loss;
  const { count, teams = count } = infoOf(game).seating(options);
  return 1 / teams;
}
