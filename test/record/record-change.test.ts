import { expect, test } from 'vitest';
import { recordLines } from '../../renderer/words/record-change.ts';
import { open } from './helpers.ts';
import { ended, NOW } from './samples.ts';

const OUTCOMES = { w: 'won', l: 'lost', a: 'abandoned', u: 'uncounted' };

/** What the ending of the last of these games says. A feat is starred. */
function linesAfter(games) {
  const { record } = open();
  record.save(games);
  const change = record.changeBy(games.at(-1).id, NOW);
  return change && recordLines(change).map(({ text, isFeat }) => (isFeat ? `*${text}` : text));
}

test.each([
  ['lw', ['*Your first win', 'Won 1 of 2']],
  ['wwlwww', ['*3 wins in a row: your longest yet', 'Won 5 of 6']],
  ['wwlww', ['*2 wins in a row', 'Longest streak: 2', 'Won 4 of 5']],
  ['wwaw', ['*A streak begins', 'Longest streak: 2', 'Won 3 of 3']],
  ['wwuwl', ['That ends a streak of 3', 'Longest streak: 3', 'Won 3 of 4']],
  ['wl', ['Won 1 of 2']],
  ['wu', null],
])('the streak after %s', (letters, lines) => {
  expect(linesAfter([...letters].map((letter) => ended(OUTCOMES[letter])))).toEqual(lines);
});

function malatro(mode, bestPlay) {
  const game = ended('lost', { game: 'malatro', options: { mode }, seats: [{ kind: 'person' }] });
  return { ...game, ending: { ...game.ending, tallies: { bestPlay } } };
}

test.each([
  [901, '*Personal best! Best play: 901'],
  [900, 'Best play on record: 900'],
])('a play of %i is held against its own variant’s', (bestPlay, line) => {
  const games = [malatro('run', 50_000), malatro('classic', 900), malatro('classic', bestPlay)];
  expect(linesAfter(games)).toEqual([line, 'Won 0 of 2']);
});
