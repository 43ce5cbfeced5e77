import { describe, expect, test } from 'vitest';
import { randomFor } from '../../../electron/games/random.ts';

import { codeOf, kindOf, moveOf } from '../../../electron/games/mille-bornes/bots/compact/kinds.ts';
import { pointsOf } from '../../../electron/games/mille-bornes/bots/compact/points.ts';
import { policyMove } from '../../../electron/games/mille-bornes/bots/compact/policy.ts';
import { ENDED } from '../../../electron/games/mille-bornes/bots/compact/race.ts';
import { expertWeightsAt } from '../../../electron/games/mille-bornes/bots/compact/search.ts';
import { raceFrom } from '../../../electron/games/mille-bornes/bots/compact/set-up.ts';
import { CARDS } from '../../../shared/games/mille-bornes/cards.ts';
import { baselineMove } from '../../bench/mille-bornes/sparring.ts';
import { after, game } from './positions.ts';

const DEALS = 40;

const essentials = (race) =>
  JSON.stringify([race.mover, race.stage, race.drawCount, race.target, race.unshown]);

/** Plays one hand by the real rules and as a race at once. Returns what came up in it. */
function playBothWays(options, deal) {
  const random = randomFor(deal, 'race test');
  const happened = new Set();
  let state = game.start({ ...options, first: 0 }, deal);
  const race = raceFrom(game.view(state, 0));
  for (let seat = 1; seat < state.hands.length; seat++) {
    for (const card of state.hands[seat]) race.hands[seat].take(kindOf(card));
  }

  while (state.stage !== 'ended') {
    const seen = game.view(state, game.toAct(state));
    const known = raceFrom(seen);
    expect(essentials(race)).toBe(essentials(known));
    expect(race.seat).toBe(seen.seat);
    if (seen.phase.outOfTurn) expect([race.due, known.due]).toEqual([state.turn, state.turn]);
    expect(race.coupIsOffered()).toBe(seen.moves.includes('coup'));
    expect(CARDS.filter((_, kind) => race.playable() & (1 << kind))).toEqual(seen.playable);
    expect(moveOf(baselineMove(race))).toBe(game.chooseMove(seen, 'easy', 0));

    // `known` lacks the other hands, so agreeing with it shows that the policy does not peek.
    const favourite = policyMove(race, expertWeightsAt(seen));
    expect(favourite).toBe(policyMove(known, expertWeightsAt(seen)));
    const strays =
      random.below(seen.phase.name === 'extension' || seen.phase.outOfTurn ? 2 : 8) === 0;
    const move = strays ? random.pick(seen.moves) : moveOf(favourite);

    // A race draws from either end, so the real next card is put everywhere.
    if (state.drawPile.length > 0) race.pile.fill(kindOf(state.drawPile[0]));
    race.make(codeOf(move));
    happened.add(move);
    state = after(state, move);
  }

  expect(race.stage).toBe(ENDED);
  expect(race.drivers.map((driver) => pointsOf(race, driver))).toEqual(state.finished[0].points);
  const scored = game.view(state, 0).sheet.lines.filter(({ points }) => points.some(Boolean));
  const ending = state.completedBy === null ? 'unfinished' : 'completed';
  return [...happened, ...scored.map(({ line }) => line), ending];
}

const ANYWHERE = ['coup', 'completed', 'unfinished', 'delayed-action'];

describe.each([
  [{ rules: 'jamb' }, ['extension', 'safe-trip']],
  [{ rules: 'standard', rightOfWay: 'limit-only' }, ['extension', 'shut-out']],
  [{ rules: 'standard', players: 3 }, ['pass', 'extension', 'shut-out']],
  [{ rules: 'jamb', players: 4 }, ['pass']],
  [{ rules: 'standard', players: 6, rightOfWay: 'limit-only' }, ['pass', 'extension']],
])('a race with %j', (options, rarities) => {
  test('follows the real rules move by move, and scores alike', { timeout: 120_000 }, () => {
    const deals = Array.from({ length: DEALS }, (_, deal) => deal);
    const happened = new Set(deals.flatMap((deal) => playBothWays(options, deal)));
    expect([...ANYWHERE, ...rarities].filter((rarity) => !happened.has(rarity))).toEqual([]);
  });
});
