import { expect, test } from 'vitest';
import { malatro } from '../../../../electron/games/malatro/index.ts';
import { CHALLENGES } from '../../../../shared/games/malatro/info.ts';
import { after } from '../tables.ts';
import WINS from './challenge-wins.json' with { type: 'json' };
import { PARTS } from './runs.ts';

test('the options name every challenge, in order', () => {
  expect([...PARTS.challenges.keys()]).toEqual(CHALLENGES);
});

// `npm run bench -- malatro-challenges` finds these wins of Expert's, and keeps any that is missing.
test.each(CHALLENGES)('%s can be won, and its own jokers stay to the end', (challenge) => {
  const { deal, moves } = WINS[challenge];
  const start = malatro.start({ mode: 'run', edition: 3, challenge }, deal);
  const { jokers, deck } = PARTS.challenges.get(challenge);
  expect(malatro.view(start)).toMatchObject({
    jokers: jokers.map((id) => ({ id, isBound: true })),
    kit: { deck, stake: 1 },
  });

  const end = after(start, ...moves.split(','));
  expect(end.won).toBe(true);
  expect(end.jokers.map(({ id }) => id)).toEqual(expect.arrayContaining(jokers));
  expect(malatro.career.featsIn([{ state: end, events: [] }])).toEqual([`challenge:${challenge}`]);
});
