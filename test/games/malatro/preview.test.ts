import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { anyPlaces, anyRound, CHANCY } from './arbitrary.ts';
import { eventOf, holding, shop } from './tables.ts';
import { scoresOf } from '../scores.ts';

const previewOf = (state, move) => malatro.preview(malatro.view(state), move);

test('the preview is the score, for any jokers and boss without chance in them', async () => {
  const anyFaceDown = fc.subarray([0, 1, 2, 3, 4, 5, 6, 7], { maxLength: 3 });
  const agrees = (round, places, faceDown) => {
    const hand = round.hand.map((card) => ({
      ...card,
      faceDown: faceDown.includes(card.id) && !places.includes(card.id),
    }));
    const state = { ...round, hand };
    const move = `play ${places.join(' ')}`;
    const { combination, level, counting, chips, mult, score } = eventOf(state, move, 'scored');
    expect(previewOf(state, move)).toMatchObject({
      combination,
      level,
      counting,
      chips,
      mult,
      score,
      uncertain: false,
    });
    expect(scoresOf.malatro(malatro.play(state, move).state)).toEqual([score]);
  };
  await fc.assert(fc.property(anyRound, anyPlaces, anyFaceDown, agrees), {
    seed: 1,
    numRuns: 1500,
  });
});

test.each(CHANCY)('with %s it is the score without luck, and says so', (id) => {
  expect(previewOf(holding('KS 2C KH', [id]), 'play 0 1 2')).toEqual({
    kind: 'known',
    combination: 'pair',
    level: 1,
    counting: [0, 2],
    base: { chips: 10, mult: 2 },
    chips: 30,
    mult: 2,
    score: 60,
    uncertain: true,
    firing: [{}],
  });
});

test.each(['play', 'play 9', 'play 1 0', 'play 0 1 2 3 4 5', 'discard 0', ''])(
  'there is none of "%s"',
  (move) => {
    expect(previewOf(holding('2C 3C 4C 5C 6C 7C'), move)).toBeNull();
    expect(previewOf(shop(), move)).toBeNull();
  },
);
