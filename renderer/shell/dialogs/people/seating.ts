import { CHARACTER_IDS, characterSeat } from '../../../../shared/characters.ts';
import { keyOf, type Occupant, type Seats } from '../../../../shared/seats.ts';

export const OWNER: Occupant = { kind: 'person' };

/** Those who take an empty seat, in order: Normal, then Expert, then Easy. */
const RESERVES = (['normal', 'expert', 'easy'] as const).flatMap((level) =>
  CHARACTER_IDS.map(characterSeat).filter((one) => one.level === level),
);

/** Those chosen, and characters in any seats that are left. */
export function filled(chosen: readonly (Occupant | null)[], count: number): Occupant[] {
  const taken = chosen.map((one) => one && keyOf(one));
  const free = RESERVES.filter((one) => !taken.includes(keyOf(one)));
  return Array.from({ length: count }, (_, seat) => chosen[seat] ?? free.shift() ?? []).flat();
}

/** Seats someone. If they were sitting elsewhere, the two change places. */
export function seated(seats: Seats, seat: number, newcomer: Occupant): Occupant[] {
  const isOneOfAKind = newcomer.kind === 'person' || newcomer.character !== undefined;
  return seats.map((occupant, place) => {
    if (place === seat) return newcomer;
    return isOneOfAKind && keyOf(occupant) === keyOf(newcomer)
      ? (seats[seat] ?? occupant)
      : occupant;
  });
}
