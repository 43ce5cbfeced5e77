import type { Guest } from '../../shared/people.ts';
import { guestLabel, ownerLabel } from '../../shared/reserved-names.ts';
import { isShared, type Occupant, type Seats } from '../../shared/seats.ts';
import { t } from '../../shared/words/index.ts';

export interface Company {
  /** Those of the game on screen. */
  seats: Seats;
  guests: readonly Guest[];
  /** Empty until the owner gives one. */
  ownName: string;
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

let company = (): Company => ({ seats: [], guests: [], ownName: '' });

/** The window says where names come from, so that words can be tested without one. */
export function readNamesFrom(source: () => Company): void {
  company = source;
}

/** A name that runs right to left would otherwise drag the words and figures beside it along. */
const isolated = (name: string) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** A word joiner keeps a name such as "Q♥" from being drawn or spoken as a card. */
const asText = (name: string) => isolated(name.replace(/(?<=[0-9A-Z])(?=[♣♦♥♠])/g, '\u2060'));

/** Null for a computer that is no character. */
export function nameOf(occupant: Occupant): string | null {
  if (occupant.kind === 'computer') {
    return occupant.character ? t(`character.${occupant.character}`) : null;
  }
  const { guests, ownName } = company();
  if (!occupant.guest) return asText(ownerLabel(ownName));
  const guest = guests.find(({ id }) => id === occupant.guest);
  return guest ? asText(guestLabel(guest.name, ownName)) : t('people.unknown');
}

/** What the owner is called in front of guests. */
export const ownersName = (): string => nameOf({ kind: 'person' }) ?? '';

/**
 * Who sits there in the game on screen, if they go by a name. The owner alone needs none. With
 * several people everyone does, since the game's own names turn with the one who is looking.
 */
export function namedAt(seat: number): Occupant | null {
  const { seats } = company();
  const occupant = seats[seat];
  if (!occupant) return null;
  const ownName = occupant.kind === 'computer' ? occupant.character : occupant.guest;
  return ownName || isShared(seats) ? occupant : null;
}

/** The name in a seat of the game on screen. Null leaves it to the game, such as "West". */
export function nameAt(seat: number): string | null {
  const occupant = namedAt(seat);
  return occupant && (nameOf(occupant) ?? t('people.computer', { number: seat + 1 }));
}

/** Whether several people play the game on screen, so that "You" would not say who. */
export const isSharedTable = (): boolean => isShared(company().seats);

export const isYou = (seat: number, view: { seat: number | null }): boolean =>
  seat === view.seat && !isSharedTable();
