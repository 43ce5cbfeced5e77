import { expect, test } from 'vitest';
import { featsIn } from '../../../../electron/games/malatro/career/feats.ts';
import { malatro } from '../../../../electron/games/malatro/index.ts';
import { inRound } from './runs.ts';

const decksIn = (passages) => featsIn(passages).filter((feat) => !feat.includes(':'));

/** The position before one play and after it, against the blind's own target. */
function onePlay(state, move) {
  const before = { ...state, fixedTarget: null };
  return [{ state: before, events: [] }, malatro.play(before, move)];
}

test('four of a kind is a feat even if it scores more as three', () => {
  const state = inRound('9C 9D 9H 9S', { levels: { 'three-of-a-kind': 7 } });
  const passages = onePlay(state, 'play 0 1 2 3');
  const scored = passages[1].events.find(({ type }) => type === 'scored');
  expect(scored.combination).toBe('three-of-a-kind');
  expect(decksIn(passages)).toEqual(['pinochle']);
  expect(decksIn(onePlay(state, 'play 0 1 2'))).toEqual([]);
});

test('level 8 is a feat even if Dunce takes it away', () => {
  const state = inRound('9C 9D', { levels: { pair: 8 }, jokers: 'dunce' });
  const passages = onePlay(state, 'play 0 1');
  expect(passages[1].state.levels.pair).toBe(7);
  expect([decksIn(passages), decksIn(passages.slice(1))]).toEqual([['scholar'], []]);
});
