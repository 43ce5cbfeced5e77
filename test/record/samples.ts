import { randomUUID } from 'node:crypto';
import { COACH_VERSION } from '../../shared/analysis.ts';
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
    flags: [],
    moves: ['7C', '8C'],
    undone: [],
    highScoreHands: [],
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

export const OWNER = { kind: 'person' };
export const guestNamed = (name) => ({ id: randomUUID(), name });
export const seatOf = ({ id }) => ({ kind: 'person', guest: id });
export const computerAt = (level, character) => ({ kind: 'computer', level, character });

/** A game of three seats, with whom the owner met there. */
export function endedWith(others, outcome, opponents, fields = {}) {
  const flags = others.some(({ guest }) => guest) ? ['guests'] : [];
  const seats = [OWNER, ...others];
  const game = ended(outcome, { options: { computers: 2 }, seats, flags, ...fields });
  return { ...game, ending: { ...game.ending, opponents } };
}

/** With one decision for each grade given, at positions 0, 4, 8 and so on. */
export function analysed(accuracy, grades = ['best'], version = COACH_VERSION) {
  const played = { move: '7C', chance: 0.25, cost: 0.125, error: 0.01 };
  const advice = { measure: 'chance', choices: [played], reason: { code: 'only' }, blunder: 0.1 };
  const verdict = { moves: ['7C'], played, advice, chance: 0.25, loss: 0 };
  const judgements = grades.map((grade, place) => ({ ...verdict, position: place * 4, grade }));
  return { version, judgements, accuracy };
}

export function puzzleAttempt(fields = {}) {
  const when = { at: NOW, day: '2026-03-18', daily: false };
  return {
    id: randomUUID(),
    game: GAME,
    puzzle: 'p1',
    solved: true,
    difficulty: 1500,
    ...when,
    ...fields,
  };
}
