import { expect, test } from 'vitest';
import { SECOND_EDITION } from '../../../../electron/games/malatro/editions/second/index.ts';
import { malatro } from '../../../../electron/games/malatro/index.ts';
import { after, facesOf, refusalOf } from '../tables.ts';
import { atBlind, beaten, idsOf, PARTS } from './runs.ts';

const { highestScore } = SECOND_EDITION;

const typesOf = ({ events }) => events.map(({ type }) => type);
const lastBlind = (setUp) => atBlind({ edition: 2, roundsWon: 23, ...setUp });

test('the win comes first, and Endless is taken once, after it', () => {
  const winning = malatro.play(after(lastBlind({ target: 1 }), 'begin'), 'play 0');
  expect(typesOf(winning)).toEqual(['scored', 'blind-beaten', 'won']);
  expect(malatro.toAct(winning.state)).toBeNull();
  expect(malatro.legalMoves(winning.state)).toEqual([]);
  expect(malatro.readMove(malatro.view(winning.state), 'play on', []).move).toBe('endless');

  const endless = malatro.play(winning.state, 'endless');
  expect(typesOf(endless)).toEqual(['endless']);
  expect(endless.state.payout.total).toBeGreaterThan(0);
  expect(malatro.view(after(endless.state, 'collect')).run.blind).toMatchObject({ ante: 9 });
  expect(refusalOf(endless.state, 'endless').code).toBe('wrong-phase');
});

test('there is no Endless after a loss, or in the first edition', () => {
  const lost = after({ ...after(lastBlind(), 'begin'), playsLeft: 1 }, 'play 0');
  const wonFirst = after(
    { ...malatro.start({ mode: 'run', target: 1 }, 1), roundsWon: 23 },
    'play 0',
  );
  expect([lost, wonFirst].map((state) => refusalOf(state, 'endless').code)).toEqual([
    'game-over',
    'game-over',
  ]);
});

test('a build whose every play scores the most there is still loses, and keeps its win', () => {
  const build = lastBlind({
    deck: 'plodder',
    jokers: 'timekeeper maestro:echoing',
    permits: idsOf(PARTS.permits).join(' '),
    levels: { 'suited-five': 1e9 },
    cards: facesOf('AS:crystal '.repeat(100)),
  });
  let state = after(beaten(after(build, 'begin')), 'endless');
  const targets = [];
  while (state.phase !== 'over' && targets.length < 100) {
    state = after(state, 'collect', 'begin', 'begin');
    targets.push(malatro.view(state).target);
    while (state.phase === 'round') state = after(state, 'play 0 1 2 3 4');
  }

  expect(state).toMatchObject({ phase: 'over', playsLeft: 0, bestPlay: highestScore });
  expect(targets.every(Number.isSafeInteger)).toBe(true);
  expect(malatro.result(state)).toMatchObject({ won: true, tallies: { runsWon: 1 } });
  expect(Number.isSafeInteger(malatro.result(state).score)).toBe(true);
  expect(malatro.play(state, 'endless').ok).toBe(false);
});

test('the targets rise with each ante, to more than all the plays there are could score', () => {
  const start = atBlind({ edition: 2 });
  const targetIn = (ante) => {
    const campaign = { ...start.campaign, isEndless: true };
    return malatro.view({ ...start, campaign, roundsWon: 3 * (ante - 1) }).target;
  };
  const targets = Array.from({ length: 120 }, (_, place) => targetIn(place + 1));
  expect(targets).toEqual(targets.toSorted((a, b) => a - b));
  expect(targets.every(Number.isSafeInteger)).toBe(true);

  // Every piece that adds plays at once, a reward twice over, and a Horseshoe in each of 10 slots.
  const pieces = [SECOND_EDITION.jokers, SECOND_EDITION.bosses, PARTS.permits, PARTS.decks];
  const added = [...pieces, PARTS.rewards, PARTS.rewards]
    .flatMap((kind) => [...kind.values()])
    .reduce((sum, { extras }) => sum + Math.max(0, extras?.plays ?? 0), 10);
  expect(targetIn(30)).toBeGreaterThan((start.playsLeft + added) * highestScore);
});
