import * as v from 'valibot';
import { CHARACTER_IDS, FACES } from './characters.ts';
import { LEVELS, type Level } from './contract.ts';
import { guestIdSchema } from './people.ts';

const occupantSchema = v.variant('kind', [
  /** A person who is no guest is the owner of the record. */
  v.object({ kind: v.literal('person'), guest: v.optional(guestIdSchema) }),
  v.object({
    kind: v.literal('computer'),
    level: v.picklist(LEVELS),
    character: v.optional(v.picklist(CHARACTER_IDS)),
  }),
]);

export const seatsSchema = v.pipe(v.array(occupantSchema), v.nonEmpty());

export type Occupant = v.InferOutput<typeof occupantSchema>;

/** Who sits where, by the seat numbers of the rules. */
export type Seats = readonly Occupant[];

/** Computers of one level, and the person in the seat given, if any. */
export function seatsWith(count: number, person: number | null, level: Level): Occupant[] {
  return Array.from({ length: count }, (_, seat) =>
    seat === person ? { kind: 'person' } : { kind: 'computer', level },
  );
}

/** The seats in which people sit. */
export function peopleIn(seats: Seats): number[] {
  return seats.flatMap(({ kind }, seat) => (kind === 'person' ? [seat] : []));
}

/** The seat of the record's owner. Null if they are not playing. */
export function ownerIn(seats: Seats): number | null {
  const seat = seats.findIndex((occupant) => occupant.kind === 'person' && !occupant.guest);
  return seat < 0 ? null : seat;
}

/** The owner's seat, or else the first guest's. Null if the computers play every seat. */
export const personIn = (seats: Seats): number | null =>
  ownerIn(seats) ?? peopleIn(seats)[0] ?? null;

/** The seat whose result is kept and whose moves are reviewed: with nobody seated, the first. */
export const ownSeatIn = (seats: Seats): number => personIn(seats) ?? 0;

export const isWatched = (seats: Seats): boolean => personIn(seats) === null;

/** Whether several people pass the computer between them. */
export const isShared = (seats: Seats): boolean => peopleIn(seats).length > 1;

export const hasGuests = (seats: Seats): boolean =>
  seats.some((occupant) => occupant.kind === 'person' && occupant.guest !== undefined);

/** Whether the seat is the owner's or a partner's. `teams` is from the game's `seating`. */
export function isOwnersSide(seat: number, seats: Seats, teams = seats.length): boolean {
  return seat % teams === ownSeatIn(seats) % teams;
}

export const isSolo = (seats: Seats): boolean => seats.length === 1;

/** The level of the computers. Null if there are none. */
export function levelIn(seats: Seats): Level | null {
  return seats.find((occupant) => occupant.kind === 'computer')?.level ?? null;
}

/** The seats during a demo, in which Expert plays for each person. */
export function withDemoPlayer(seats: Seats): Seats {
  return seats.map((occupant) =>
    occupant.kind === 'person' ? { kind: 'computer', level: 'expert' } : occupant,
  );
}

/** What head-to-head results know someone by: an id, or a plain computer's level. Null for the owner. */
export function keyOf(occupant: Occupant): string | null {
  return occupant.kind === 'person'
    ? (occupant.guest ?? null)
    : (occupant.character ?? occupant.level);
}

/** The seats as they are shown. Unless guests are there, a plain computer wears a free character's face. */
export function withFaces(seats: Seats): Seats {
  if (hasGuests(seats)) return seats;
  const taken = new Set(seats.map(keyOf));
  return seats.map((occupant) => {
    if (occupant.kind === 'person' || occupant.character) return occupant;
    const character = FACES[occupant.level].find((face) => !taken.has(face));
    if (character) taken.add(character);
    return { ...occupant, character };
  });
}
