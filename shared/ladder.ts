// A rung is a table: any game that is played at it counts, however it was set up.

import { CHARACTER_IDS, characterSeat } from './characters.ts';
import { infoOf, type GameId } from './games/index.ts';
import { ASSISTS } from './record.ts';
import { keyOf, type Occupant } from './seats.ts';
import type { NewGameRequest, Snapshot } from './table.ts';

export const RUNGS = CHARACTER_IDS.length;

/** The accuracy that a win needs for its second star, and for its third. */
export const STAR_ACCURACIES = [80, 92] as const;

export const MOST_STARS = 1 + STAR_ACCURACIES.length;

/** The stars won on each rung, from the lowest. */
export type Ladder = number[];

export const starsForWin = (accuracy: number | null): number =>
  1 + STAR_ACCURACIES.filter((least) => Math.round(accuracy ?? 0) >= least).length;

export const isOpen = (ladder: Ladder, rung: number): boolean =>
  rung === 0 || Boolean(ladder[rung - 1] || ladder[rung]);

/** The lowest rung that has not been won, or else the top. */
export const nextRung = (ladder: Ladder): number =>
  ladder.includes(0) ? ladder.indexOf(0) : RUNGS - 1;

/** The rung's character, and then those of the rungs below. Rungs count from 0. */
function rivalsOn(game: GameId, rung: number): Occupant[] {
  const { ladder, seating } = infoOf(game);
  const count = ladder === undefined ? 0 : seating(ladder).count - 1;
  return Array.from({ length: count }, (_, place) => {
    const character = CHARACTER_IDS[rung - place];
    return character ? characterSeat(character) : { kind: 'computer', level: 'easy' };
  });
}

export function rungRequest(game: GameId, rung: number): NewGameRequest {
  const seats: Occupant[] = [{ kind: 'person' }, ...rivalsOn(game, rung)];
  return { game, options: infoOf(game).ladder, level: 'normal', seats, cheats: false, deal: null };
}

/** The rung on which one meets just these rivals, given by `keyOf`. Null if there is none. */
export function rungAgainst(game: GameId, keys: readonly (string | null)[]): number | null {
  const isMet = (rung: number) =>
    rivalsOn(game, rung).map(keyOf).sort().join() === keys.toSorted().join();
  return [...CHARACTER_IDS.keys()].find(isMet) ?? null;
}

/** Null unless the game is a contest of the ladder. */
export function rungAt({ game, options, seats, counts }: Snapshot): number | null {
  const { ladder, variant } = infoOf(game);
  if (!counts || ladder === undefined || variant(options) !== variant(ladder)) return null;
  return rungAgainst(
    game,
    seats.flatMap((one) => keyOf(one) ?? []),
  );
}

/** Of a contest of the ladder: whether it was won without help. */
export const climbsRung = ({ won, flags }: Snapshot): boolean =>
  won === true && !flags.some((flag) => ASSISTS.includes(flag));
