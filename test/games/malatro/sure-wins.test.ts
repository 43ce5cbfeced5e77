import { describe, expect, test } from 'vitest';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { hinted, isWonBy, lastPlayOf } from './last-plays.ts';
import { after } from './tables.ts';

const demo = (view) => malatro.chooseMove(view, 'expert', 1);

describe('a last play that surely wins after a charm is won by the hint, and by Demo', () => {
  test.each([
    [
      'club-dye',
      9369,
      'begin,play 0 2 3,play 0 2 3 4 6,play 3 5,discard 0,discard 0,discard 0,play 1 3 4 6,collect,buy 0,begin,begin,play 1,play 3,play 1,discard 0,discard 0,discard 0',
    ],
    [
      'demotion',
      7927,
      'begin,play 1 2 3 5,play 2 5,play 1 3 4 5 6,collect,buy 0,begin,begin,play 1 6,play 2 6,play 3 5,discard 0,discard 0,discard 0',
    ],
    [
      'coronation',
      10944,
      'begin,play 0 6,play 1 2 3 5 6,play 1 2 3 4,discard 0,discard 0,discard 0,play 1 5,collect,buy 0,begin,begin,play 4 6,play 2,play 6,discard 0,discard 0,discard 0',
    ],
    [
      'wildflowers',
      10966,
      'begin,play 1 2 5,play 2 3 4 5 6,collect,buy 0,begin,begin,play 2 6,play 3,play 2,discard 0,discard 0,discard 0',
    ],
    [
      'lantern',
      9112,
      'begin,play 4 6,play 3 4 5 6,play 0 1 2 3 5,discard 0,discard 0,discard 0,play 1 2 5 6,collect,buy 0,begin,begin,play 0 2 3 4 6,play 1 4 5 6,play 3 6,discard 0,discard 0,discard 0',
    ],
  ])('with %s, on deal %d', (_, deal, moves) => {
    const start = malatro.start({ mode: 'run', edition: 2, deck: 'witch', stake: 1 }, deal);
    const state = after(start, ...moves.split(','));
    expect(malatro.advise(malatro.view(state), 1).reason.code).toBe('charm-wins');
    expect([isWonBy(hinted, state), isWonBy(demo, state)]).toEqual([true, true]);
  });

  // The last two turn on the cards that a charm draws, and on a high card that lies face down.
  test.each([1, 2, 3, 2_000_014, 2_100_148])(
    'with any charms and order of jokers, from deal %d',
    (deal) => {
      const { state, line } = lastPlayOf(deal, { mode: 'run', edition: 2 });
      expect([isWonBy(hinted, state), isWonBy(demo, state)], line.join()).toEqual([true, true]);
    },
  );
});
