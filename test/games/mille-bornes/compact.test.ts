import { describe, expect, test } from 'vitest';
import { chanceFor } from '../../../electron/games/chance.ts';
import { EXPERT_WEIGHTS } from '../../../electron/games/mille-bornes/bots/compact/expert-weights.ts';
import { codeOf, kindOf, moveOf } from '../../../electron/games/mille-bornes/bots/compact/kinds.ts';
import { policyMove } from '../../../electron/games/mille-bornes/bots/compact/policy.ts';
import { ENDED } from '../../../electron/games/mille-bornes/bots/compact/race.ts';
import { raceFrom } from '../../../electron/games/mille-bornes/bots/compact/set-up.ts';
import { CARDS } from '../../../shared/games/mille-bornes/cards.ts';
import { baselineMove } from '../../bench/mille-bornes/sparring.ts';
import { after, game } from './positions.ts';

const DEALS = 120;

const essentials = (race) =>
  JSON.stringify([race.mover, race.stage, race.drawCount, race.target, race.unshown]);

/** Plays one hand by the real rules and as a race at once. Returns what came up in it. */
function playBothWays(rules, deal) {
  const chance = chanceFor(deal, 'race test');
  const happened = new Set();
  let state = game.start({ rules, first: 0 }, deal);
  const race = raceFrom(game.view(state, 0));
  for (const card of state.hands[1]) race.rival.take(kindOf(card));

  while (state.stage !== 'ended') {
    const seen = game.view(state, state.turn);
    const known = raceFrom(seen);
    expect(essentials(race)).toBe(essentials(known));
    expect(race.mover === race.own).toBe(state.turn === 0);
    expect(race.coupIsOffered()).toBe(seen.moves.includes('coup'));
    expect(CARDS.filter((_, kind) => race.playable() & (1 << kind))).toEqual(seen.playable);
    expect(moveOf(baselineMove(race))).toBe(game.chooseMove(seen, 'easy', 0));

    // `known` lacks the other hand, so agreeing with it shows that the policy does not peek.
    const favourite = policyMove(race, EXPERT_WEIGHTS);
    expect(favourite).toBe(policyMove(known, EXPERT_WEIGHTS));
    const strays = chance.below(seen.phase.name === 'extension' ? 2 : 8) === 0;
    const move = strays ? chance.pick(seen.moves) : moveOf(favourite);

    // A race draws from either end, so the real next card is put everywhere.
    if (state.drawPile.length > 0) race.pile.fill(kindOf(state.drawPile[0]));
    race.make(codeOf(move));
    for (const event of game.play(state, move).events) happened.add(event.type);
    state = after(state, move);
  }

  expect(race.stage).toBe(ENDED);
  expect([race.points(race.own), race.points(race.rival)]).toEqual(game.scores(state));
  const scored = game.view(state, 0).sheet.lines.filter(({ points }) => points.some(Boolean));
  const ending = state.completedBy === null ? 'unfinished' : 'completed';
  return [...happened, ...scored.map(({ line }) => line), ending];
}

describe.each(['jamb', 'standard'])('a race in %s', (rules) => {
  test('follows the real rules move by move, and scores alike', { timeout: 120_000 }, () => {
    const deals = Array.from({ length: DEALS }, (_, deal) => deal);
    const happened = [...new Set(deals.flatMap((deal) => playBothWays(rules, deal)))];
    const rarities = ['coup', 'extension', 'unfinished', 'delayed-action', 'safe-trip', 'shut-out'];
    expect(happened).toEqual(expect.arrayContaining(rarities));
  });
});
