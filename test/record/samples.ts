import { randomUUID } from 'node:crypto';

export const GAME = 'mickey-mantle';
export const MOVES_A_GAME = 4;
export const ALL = { game: GAME, period: 'all', level: null, unassisted: false };

/** Noon, local time, some days before Wednesday 18 March 2026. */
export const daysAgo = (days) => new Date(2026, 2, 18 - days, 12).getTime();
export const NOW = daysAgo(0);

export function playing(fields = {}) {
  return {
    id: randomUUID(),
    game: GAME,
    rulesVersion: 1,
    options: { computers: 3 },
    level: 'normal',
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
