import { randomUUID } from 'node:crypto';
import { infoOf } from '../../shared/games/index.ts';
import { seatsWith } from '../../shared/seats.ts';

export const GAME = 'mickey-mantle';
export const MOVES_A_GAME = 4;
export const ALL = { game: GAME, period: 'all', level: null, unassisted: false };

/** Noon, local time, some days before Wednesday 18 March 2026. */
export const daysAgo = (days) => new Date(2026, 2, 18 - days, 12).getTime();
export const NOW = daysAgo(0);

export function playing({
  game = GAME,
  options = { computers: 3 },
  level = 'normal',
  ...fields
} = {}) {
  const { count, hasPerson } = infoOf(game).seating(options);
  return {
    id: randomUUID(),
    game,
    rulesVersion: 1,
    options,
    seats: seatsWith(count, hasPerson ? 0 : null, level),
    deal: 42,
    daily: null,
    marks: [],
    moves: ['7C', '8C'],
    undone: [],
    credits: [],
    state: { turn: 2, piles: ['7♣', '8♣'] },
    startedAt: NOW - 60_000,
    ending: null,
    ...fields,
  };
}

export function ended(outcome, { score = 0, endedAt = NOW, tallies, ...fields } = {}) {
  const ending = { outcome, endedAt, score, tallies: tallies ?? { cardsLeft: score } };
  return playing({ ...fields, ending });
}
