import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { freshTotals, sampleDeals } from '../../../electron/games/malatro/bots/fresh-rounds.ts';
import { FIRST_EDITION } from '../../../electron/games/malatro/editions/first/index.ts';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { ANY_CARD } from '../../../electron/games/malatro/pieces/card-kinds.ts';
import { always, eachCounting } from '../../../electron/games/malatro/pieces/powers.ts';
import { meanOf } from '../../../shared/sums.ts';
import { Club } from '../../shell/club.ts';
import { editionWith } from './editions.ts';
import { after, holding, playedBy } from './tables.ts';

const EASY_RUN = { mode: 'run', target: 50 };
const DEALS = Array.from({ length: 40 }, (_, place) => place + 1);

const offersIn = (state) => state.shop?.wares.map(({ id }) => id) ?? [];

describe('a joker added in a new edition', () => {
  test('leaves every old Run as it was, to resume and to review', async () => {
    const club = new Club();
    const runs = DEALS.map((deal) => {
      club.deal('malatro', EASY_RUN, { deal });
      while (club.table.phase !== 'over' && club.table.view.roundsWon < 4) {
        club.move(malatro.chooseMove(club.table.view, 'easy', 0));
      }
      return club.table;
    });

    editionWith('newcomer', always({ mult: 7 }));
    await club.restart();
    const { id, view, log } = runs.at(-1);
    expect(club.table).toMatchObject({ id, view, log, canUndo: true });
    expect(club.notices).toEqual([]);

    club.act({ type: 'concede' });
    for (const run of runs) {
      expect(club.core.reviews.open(run.id)).toBeNull();
      club.core.reviews.current.cancelAnalysis();
      club.core.reviews.current.goTo(Infinity);
      expect(club.review.log).toEqual(run.log);
      expect(club.review.view).toMatchObject({ jokers: run.view.jokers, run: run.view.run });
    }
  });

  test('is sold in that edition alone, whose shops then differ', () => {
    const edition = editionWith('newcomer', always({ mult: 7 }));
    const shopsOf = (options) =>
      DEALS.slice(0, 8).flatMap((deal) => playedBy('easy', options, deal).map(offersIn));
    expect(shopsOf({ ...EASY_RUN, edition }).flat()).toContain('newcomer');
    expect(shopsOf(EASY_RUN).flat()).not.toContain('newcomer');
    expect(shopsOf({ ...EASY_RUN, edition: 1 })).toEqual(shopsOf(EASY_RUN));
  });
});

test('the rules take targets, allowances and prices from the edition', () => {
  const { allowances, shop } = FIRST_EDITION;
  const edition = editionWith('newcomer', always({ mult: 7 }), {
    baseTargets: [1, 2],
    allowances: { ...allowances, run: { ...allowances.run, plays: 6 } },
    shop: { ...shop, firstReroll: 2 },
  });
  const state = malatro.start({ mode: 'run', edition }, 1);
  expect(malatro.view(state)).toMatchObject({ target: 1, playsLeft: 6, run: { antes: 2 } });
  expect(malatro.view(after(state, 'play 0')).run.shop.rerollCost).toBe(2);
  expect(playedBy('easy', { mode: 'run', edition }, 1).at(-1)).toMatchObject({
    won: true,
    roundsWon: 6,
  });
});

test('an edition that does not exist is refused', () => {
  expect(() => malatro.start({ mode: 'run', edition: 99 }, 1)).toThrow('no edition "99"');
  expect(new Club().deal('malatro', { mode: 'run', edition: 99 })).toMatchObject({
    code: 'invalid-options',
  });
});

test('the first edition’s lists, prices and targets are those that were released', () => {
  const unworded = (key, value) => {
    if (['name', 'text', 'art'].includes(key)) return undefined;
    return value instanceof Map ? [...value.values()] : value;
  };
  const digest = createHash('sha256').update(JSON.stringify(FIRST_EDITION, unworded)).digest('hex');
  expect(digest.slice(0, 16)).toBe('9ad0ce63a2b23f96');
});

describe('a joker that the compact engine does not support', () => {
  function withLuckyCards(hand, changes) {
    const edition = editionWith('lucky', eachCounting(ANY_CARD, { mult: 100, odds: 4 }));
    return holding(hand, [], { edition, jokers: [{ id: 'lucky', count: 0 }], ...changes });
  }

  test('is weighed on the real rules, at its true odds', () => {
    // One lucky card wins, and the average of none and one would not.
    const state = withLuckyCards('KS', {
      handSize: 1,
      playsLeft: 1,
      discardsLeft: 0,
      fixedTarget: 1000,
    });
    const chances = DEALS.map(
      (seed) => malatro.advise(malatro.view(state), seed).choices[0].chance,
    );
    expect(meanOf(chances)).toBeCloseTo(1 / 4, 1.2);
  });

  test('is played for by Expert, who gives it the most cards to fall on', () => {
    const state = withLuckyCards('KS KH 4D 4C 9S', {
      handSize: 5,
      playsLeft: 1,
      discardsLeft: 0,
      fixedTarget: 1500,
    });
    expect(malatro.chooseMove(malatro.view(state), 'expert', 1)).toMatch(/^play 0 1 2 3/);
  });

  test('counts in the shop’s trials, which match the compact ones where both can run', () => {
    const plain = holding('');
    const edition = editionWith('idle', { ...always({ chips: 0 }), onShuffle: () => null });
    const totalsOf = (position) =>
      freshTotals({
        mode: 'run',
        position,
        faces: plain.deck,
        target: Infinity,
        deals: sampleDeals(52, 30, 1),
      });
    const real = totalsOf({ ...plain, edition, jokers: [{ id: 'idle', count: 0 }] });
    expect(meanOf(real) / meanOf(totalsOf(plain))).toBeCloseTo(1, 1);
    expect(meanOf(totalsOf(withLuckyCards('')))).toBeGreaterThan(5 * meanOf(real));
  });
});
