import { randomInt } from 'node:crypto';
import * as v from 'valibot';
import { DAILY_LEVEL, dailyNumber, dailyOptions, isDaily } from '../../shared/daily.ts';
import { infoOf } from '../../shared/games/index.ts';
import { localDay } from '../../shared/record.ts';
import { isSolo, ownerIn, seatsWith, type Seats } from '../../shared/seats.ts';
import type { NewGameRequest } from '../../shared/table.ts';
import { rulesOf } from '../games/index.ts';

/** Random deals stay short enough to read out to a friend. */
const RANDOM_DEALS = 1_000_000_000;

function termsOf(request: NewGameRequest, now: number) {
  if (!isDaily(request.deal)) {
    return { ...request, deal: request.deal ?? randomInt(1, RANDOM_DEALS), daily: null };
  }
  const daily = request.day ?? localDay(now);
  const options = dailyOptions(request.game, request.deal, daily);
  const deal = dailyNumber(request.deal, daily);
  return { ...request, options, level: DAILY_LEVEL, seat: 0, cheats: false, deal, daily };
}

/** Nobody takes two seats, and a game for one is the owner's. */
function canSit(seats: Seats): boolean {
  const people = seats.flatMap((occupant) => (occupant.kind === 'person' ? [occupant.guest] : []));
  return isSolo(seats) ? ownerIn(seats) !== null : new Set(people).size === people.length;
}

/** The game that a request asks for, as dealt. Null if it has no such options or no such seats. */
export function newGameFor(request: NewGameRequest, now: number) {
  const { game, level, seat = 0, cheats, deal, daily, ...terms } = termsOf(request, now);
  if (daily !== null && daily > localDay(now)) return null;
  try {
    const options = v.parse(infoOf(game).optionsSchema, terms.options);
    const { count, hasPerson } = infoOf(game).seating(options);
    if (seat >= count) return null;
    const seats =
      (daily ? null : request.seats) ?? seatsWith(count, hasPerson ? seat : null, level);
    if (seats.length !== count || !canSit(seats)) return null;
    return { game, options, seats, cheats, deal, daily, state: rulesOf(game).start(options, deal) };
  } catch {
    return null;
  }
}
