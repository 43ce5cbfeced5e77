// Random pieces together, played with random legal moves.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomFor } from '../../../../electron/games/random.ts';
import { THIRD_EDITION } from '../../../../electron/games/malatro/editions/third/index.ts';
import { roomIn } from '../../../../electron/games/malatro/in-force.ts';
import { malatro } from '../../../../electron/games/malatro/index.ts';
import { movesIn } from '../../../../electron/games/malatro/legal-moves.ts';
import { DECKS, STAKES } from '../../../../shared/games/malatro/info.ts';
import { formatMove } from '../../../../shared/games/malatro/moves.ts';
import { COMBINATIONS, ENHANCEMENTS } from '../../../../shared/games/malatro/pieces.ts';
import { specimen } from '../specimen.ts';
import { after } from '../tables.ts';
import { atBlind, idsOf } from '../second/runs.ts';

const RUNS = 60;
const MOVES = 50;

const { jokers: ALL, bosses: BOSSES, parts: PARTS } = THIRD_EDITION;
const JOKERS = idsOf(ALL);
const BENDERS = JOKERS.filter((id) => ALL.get(id).bends);
const STRONG = idsOf([...PARTS.charms.values()].filter(({ cost }) => cost));

const oneOf = (items) => fc.constantFrom(...items);
const upTo = (maxLength, ids) => fc.uniqueArray(oneOf(ids), { maxLength, size: 'max' });
const joined = (lists) => lists.map((list) => list.join(' '));

const anyFinish = fc.option(oneOf(idsOf(PARTS.finishes)), { freq: 2 });

const rowsOf = (ids) =>
  fc
    .uniqueArray(fc.tuple(oneOf(ids), anyFinish), { maxLength: 6, selector: ([id]) => id })
    .map((row) => row.map((joker) => joker.filter(Boolean).join(':')));

/** Before any blind of a Run, with any pieces. They may be more than its slots would allow. */
const runsWith = (jokers) =>
  fc
    .record({
      seed: fc.nat(),
      deck: oneOf(DECKS),
      stake: oneOf(STAKES),
      boss: oneOf(idsOf(BOSSES)),
      roundsWon: fc.nat(23),
      // Random play passes only low targets.
      target: oneOf([undefined, 1, 100, 400]),
      money: fc.nat(80),
      jokers: joined(rowsOf(jokers)),
      charms: joined(upTo(4, idsOf(PARTS.charms))),
      permits: joined(upTo(5, idsOf(PARTS.permits))),
      lasting: joined(upTo(3, STRONG)),
      levels: fc.dictionary(oneOf(COMBINATIONS), fc.integer({ min: 1, max: 9 })),
    })
    .map((setUp) => {
      const state = atBlind({ edition: 3, ...setUp });
      const random = randomFor(setUp.seed, 'enhancements');
      const kinds = [...ENHANCEMENTS, ...ENHANCEMENTS.map(() => null)];
      const deck = state.deck.map(({ card }) => ({ card, enhancement: random.pick(kinds) }));
      return { ...state, deck, pile: setUp.roundsWon === 0 ? random.shuffle(deck) : [] };
    });

/** Each verb is as likely as another, or nearly every move would be a play or a discard. */
function anyMove(view, random) {
  const byVerb = Object.values(Object.groupBy(movesIn(view), ({ verb }) => verb));
  expect(byVerb.length, `no move in the ${view.phase}`).toBeGreaterThan(0);
  return formatMove(random.pick(random.pick(byVerb)));
}

function checkFigures(state, view) {
  const { money, total, points, playsLeft, discardsLeft, target, run } = view;
  const prices = run.shop?.offers.map(({ price }) => price) ?? [];
  const counts = state.jokers.map(({ count }) => count);
  const figures = [money, total, points, playsLeft, discardsLeft, target, ...prices, ...counts];
  expect(figures.filter((figure) => !Number.isSafeInteger(figure) || figure < 0)).toEqual([]);
  expect(Math.min(...Object.values(state.levels))).toBeGreaterThanOrEqual(1);
}

function checkHoldings(before, state) {
  const sorted = (cards) => cards.toSorted().join();
  expect(sorted(specimen.cardsFound(state))).toBe(sorted(specimen.cardsExpected(state)));
  expect(state.deck.length).toBeGreaterThanOrEqual(THIRD_EDITION.shop.smallDeck);
  expect(new Set(idsOf(state.jokers)).size).toBe(state.jokers.length);
  expect(roomIn(state).jokers).toBeGreaterThanOrEqual(Math.min(0, roomIn(before).jokers));
}

function checkPreview(view, move, events) {
  const preview = malatro.preview(view, move);
  if (preview?.kind !== 'known') return;
  const { combination, score } = events.find(({ type }) => type === 'scored');
  expect(preview.combination).toBe(combination);
  if (preview.uncertain) expect(preview.score).toBeLessThanOrEqual(score);
  else expect(preview.score).toBe(score);
}

/** Neither the view nor a move that leaves them in the hand tells which cards are face down. */
function checkSecrets(state, move, outcome, chance) {
  const hidden = state.hand.filter(({ faceDown }) => faceDown);
  if (hidden.length === 0) return;
  const other = { ...specimen.rearrangeHidden(state, 0, chance), seed: state.seed };
  expect(JSON.stringify(malatro.view(other))).toBe(JSON.stringify(malatro.view(state)));

  const stayHidden = hidden.every((card) => outcome.state.hand.includes(card));
  const told = ({ events }) => events.filter(({ type }) => type !== 'drew');
  if (stayHidden) expect(told(malatro.play(other, move))).toEqual(told(outcome));
  const drawn = outcome.events.flatMap(({ type, cards }) => (type === 'drew' ? cards : []));
  expect(drawn.filter(({ face, faceDown }) => faceDown && face)).toEqual([]);
}

test('nothing throws, sticks, overflows, goes missing, is foretold wrongly or is given away', async () => {
  const verbs = new Set();
  const holds = (start) => {
    const random = randomFor(start.seed, 'moves');
    let state = start;
    for (let count = 0; count < MOVES && state.phase !== 'over'; count++) {
      const view = malatro.view(state);
      checkFigures(state, view);
      const move = anyMove(view, random);
      const outcome = malatro.play(state, move);
      expect(outcome.refusal, move).toBeUndefined();
      checkHoldings(state, outcome.state);
      checkPreview(view, move, outcome.events);
      checkSecrets(state, move, outcome, random);
      verbs.add(move.split(' ')[0]);
      state = malatro.play(outcome.state, 'endless').state ?? outcome.state;
    }
    checkFigures(state, malatro.view(state));
  };
  await fc.assert(fc.property(runsWith(JOKERS), holds), { seed: 1, numRuns: RUNS });
  expect([...verbs].sort().join(' ')).toBe(
    'begin buy collect discard move pass pawn pick play reroll sell skip use',
  );
});

test('a joker that lets the cards make more never lowers a score', async () => {
  const others = JOKERS.filter((id) => ![...BENDERS, 'landlord'].includes(id));
  const neverLowers = (start, bender, size) => {
    const round = after(start, 'begin');
    const hand = round.hand.map((card) => ({ ...card, faceDown: false }));
    const move = ['play', ...Array(size).keys()].join(' ');
    // Landlord fills the same slot, and does nothing to a play.
    const scoreWith = (id) => {
      const state = { ...round, hand, jokers: [...round.jokers, { id, count: 0 }] };
      return malatro.preview(malatro.view(state), move).score;
    };
    expect(scoreWith(bender)).toBeGreaterThanOrEqual(scoreWith('landlord'));
  };
  const anyCase = [runsWith(others), oneOf(BENDERS), oneOf([4, 5, 5])];
  await fc.assert(fc.property(...anyCase, neverLowers), { seed: 1, numRuns: 4 * RUNS });
});
