import type { Result } from '../../shared/contract.ts';
import type { Finish, Opponents } from '../../shared/record.ts';
import { keyOf, ownSeatIn, type Seats } from '../../shared/seats.ts';

interface Ending {
  seats: Seats;
  /** Left out if each plays for themselves. */
  teams?: number;
  lowestWins?: boolean;
  won: boolean;
  /** How a seat stands. Null after a concession, when scores do not decide. */
  resultOf: ((seat: number) => Result) | null;
}

/** Above 0 if the owner finished ahead of that seat. */
function leadOver(seat: number, { seats, lowestWins, won, resultOf }: Ending): number {
  if (!resultOf) return won ? 1 : -1;
  const [own, other] = [resultOf(ownSeatIn(seats)), resultOf(seat)];
  if (own.won || other.won) return Number(own.won) - Number(other.won);
  return lowestWins ? other.score - own.score : own.score - other.score;
}

function finishBy(lead: number): Finish {
  if (lead === 0) return 'tied';
  return lead > 0 ? 'ahead' : 'behind';
}

/** How the owner did against each rival, and with a partner. Plain computers of one level count as the best of them. */
export function opponentsAt(ending: Ending): Opponents {
  const { seats, teams = seats.length, won } = ending;
  const own = ownSeatIn(seats);
  const partners: Opponents = [];
  const leads = new Map<string, number>();
  for (const [seat, occupant] of seats.entries()) {
    const key = keyOf(occupant);
    if (key === null) continue;
    if (seat % teams === own % teams) partners.push([key, won ? 'won-with' : 'lost-with']);
    else leads.set(key, Math.min(leadOver(seat, ending), leads.get(key) ?? Infinity));
  }
  const rivals: Opponents = [...leads].map(([key, lead]) => [key, finishBy(lead)]);
  return [...rivals, ...partners];
}
