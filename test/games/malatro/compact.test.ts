import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomFor } from '../../../electron/games/random.ts';
import { AVERAGE_LUCK, NO_LUCK } from '../../../electron/games/malatro/bots/compact/boost.ts';
import { moveOf, SeenRound } from '../../../electron/games/malatro/bots/compact/seen-round.ts';
import { supports } from '../../../electron/games/malatro/bots/compact/supports.ts';
import { editionOf } from '../../../electron/games/malatro/editions/index.ts';
import { faceKey } from '../../../electron/games/malatro/faces.ts';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { always, eachCounting } from '../../../electron/games/malatro/pieces/powers.ts';
import { COURT } from '../../../electron/games/malatro/pieces/card-kinds.ts';
import { Dice } from '../../../electron/games/search/dice.ts';
import { COMBINATIONS } from '../../../shared/games/malatro/pieces.ts';
import { anyPlaces, anyRound, CHANCY, roundsWith } from './arbitrary.ts';
import { editionWith } from './editions.ts';
import { after, eventOf, holding, JOKERS } from './tables.ts';

/** The playout's cards in the order in which they really lie. */
function trueWorld(seen, state) {
  const left = [...seen.anyWorld];
  const take = (face) =>
    left.splice(
      left.findIndex((piece) => faceKey(piece.face) === faceKey(face)),
      1,
    );
  return state.pile.flatMap(take);
}

const idsOf = (pieces) => [...pieces.keys()];
const { kit: emptyKit } = malatro.start({ mode: 'run', edition: 2 }, 1);

/** The same rounds in a later edition, with any of its jokers, finishes, bosses and rules. */
function inEdition(edition, rounds, isWanted = () => true) {
  const { parts, bosses, jokers: all } = editionOf({ edition });
  const jokers = idsOf(all).filter(isWanted);
  const { finishes, decks, charms } = parts;
  const strong = idsOf(charms).filter((id) => charms.get(id).cost);
  const joker = fc.record(
    {
      id: fc.constantFrom(...jokers),
      count: fc.integer({ min: 1, max: 4 }),
      finish: fc.constantFrom(...idsOf(finishes)),
    },
    { requiredKeys: ['id', 'count'] },
  );
  const changes = fc.record({
    jokers: fc.uniqueArray(joker, { maxLength: 6, selector: ({ id }) => id }),
    bossId: fc.constantFrom(null, ...idsOf(bosses)),
    kit: fc
      .record({
        deck: fc.constantFrom(...idsOf(decks)),
        lasting: fc.subarray(strong, { maxLength: 2 }),
      })
      .map((kit) => ({ ...emptyKit, ...kit })),
  });
  return fc.tuple(rounds, changes).map(([round, more]) => ({ ...round, edition, ...more }));
}

const isSure = (id) => !CHANCY.includes(id);
const isNew = (id) => !editionOf({ edition: 2 }).jokers.has(id);

test.each([
  [1, anyRound],
  [2, inEdition(2, anyRound, isSure)],
  [3, inEdition(3, anyRound, isSure)],
  [3, inEdition(3, anyRound, isNew)],
])('the compact scorer agrees with the rules on any play of edition %i', async (_, rounds) => {
  const agrees = (state, places) => {
    const seen = new SeenRound(malatro.view(state));
    seen.enter(seen.anyWorld);
    const score = seen.round.score(seen.cardsAt(places, seen.anyWorld), NO_LUCK);
    const real = eventOf(state, `play ${places.join(' ')}`, 'scored');
    expect([COMBINATIONS[seen.round.kind], score]).toEqual([real.combination, real.score]);
  };
  await fc.assert(fc.property(rounds, anyPlaces, agrees), { seed: 1, numRuns: 2000 });
});

/** Jokers that change during a round, leave the row, or depend on one that does. */
const RESTLESS = JOKERS.filter(
  ({ id, growth, copies }) =>
    growth ||
    copies ||
    ['tycoon', 'courtier', 'greedy', 'ringleader', 'gambler', 'coin-tosser'].includes(id),
);

test.each([
  ['any jokers', roundsWith(JOKERS)],
  ['growth, money and luck', roundsWith(RESTLESS)],
  ['the second edition', inEdition(2, anyRound)],
  ['the third', inEdition(3, anyRound)],
  ['its new jokers', inEdition(3, anyRound, isNew)],
])('a compact round keeps step with the rules, move by move: %s', async (_, rounds) => {
  const keepsStep = (round) => {
    let state = round;
    expect(supports(state)).toBe(true);
    const seen = new SeenRound(malatro.view(state));
    const { habit, round: compact } = seen;
    seen.enter(trueWorld(seen, state));
    const keyOf = ({ face, faceDown }) => `${faceKey(face)} ${faceDown}`;

    while (!compact.isOver) {
      const keys = state.hand.map(keyOf);
      expect(compact.hand.map(keyOf).sort()).toEqual(keys.toSorted());
      habit.decide();
      const chosen = compact.hand.filter((_, place) => habit.cards & (1 << place));
      const places = chosen.map((piece) => {
        const place = keys.indexOf(keyOf(piece));
        keys[place] = 'taken';
        return place;
      });
      const luck = randomFor(state.seed, 'luck', state.roundsWon, state.played.length);
      state = after(state, moveOf({ discards: habit.discards, places: places.sort() }));
      if (habit.discards) compact.discard(habit.cards);
      else compact.play(habit.cards, (odds) => luck.below(odds) === 0);
      expect(compact.total).toBe(state.total);
    }
    expect(state.phase).toBe('over');
  };
  await fc.assert(fc.property(rounds, keepsStep), { seed: 2, numRuns: 400 });
});

/** The scores of a pair of kings, 30 x 2 before any joker, over many rolls. */
function rolled(state) {
  const seen = new SeenRound(malatro.view(state));
  seen.enter(seen.anyWorld);
  const kings = seen.cardsAt([0, 1], seen.anyWorld);
  const dice = new Dice(1);
  const scores = Array.from({ length: 20_000 }, () => seen.round.score(kings, dice.isLucky));
  return {
    average: seen.round.score(kings, AVERAGE_LUCK),
    shareOf: (score) => scores.filter((one) => one === score).length / scores.length,
  };
}

test.each([2, 3, 4, 5, 7])('a chance of 1 in %i comes off that often', (odds) => {
  const edition = editionWith('lucky', always({ mult: 2, odds }));
  const { shareOf } = rolled(
    holding('KS KH', [], { edition, jokers: [{ id: 'lucky', count: 0 }] }),
  );
  expect(shareOf(120)).toBeCloseTo(1 / odds, 1.7);
});

test('two chances with the same odds fall apart', () => {
  const edition = editionWith('lucky', always({ mult: 2, odds: 2 }));
  const jokers = ['lucky', 'coin-tosser'].map((id) => ({ id, count: 0 }));
  const { shareOf, average } = rolled(holding('KS KH', [], { edition, jokers }));
  expect(shareOf(240)).toBeCloseTo(1 / 4, 1.7);
  expect(average).toBe(135);
});

test.each([
  ['luck on a card', eachCounting(COURT, { mult: 2, odds: 4 })],
  ['a hook that it does not know', { ...always({ mult: 1 }), onShuffle: () => null }],
  [
    'a rule that can run out',
    { ...always({ mult: 1 }), startingCount: 2, bends: { flushSize: 4 } },
  ],
])('the compact engine does not claim %s', (_, powers) => {
  const edition = editionWith('odd', powers);
  expect(supports(holding('KS KH', [], { edition }))).toBe(true);
  expect(supports(holding('KS KH', [], { edition, jokers: [{ id: 'odd', count: 2 }] }))).toBe(
    false,
  );
});
