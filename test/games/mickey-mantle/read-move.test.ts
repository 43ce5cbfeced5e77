import { expect, test } from 'vitest';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { position, viewToAct } from './positions.ts';

const read = (text) => game.readMove(viewToAct(position('', '7C 10H', '7D', '7H')), text, []);

test.each([
  ['7 c', '7C'],
  ['Play the seven of clubs', '7C'],
  ['th', '10H'],
  // Whether it may be played is for the rules to say.
  ['ks', 'KS'],
  ['', 'skip'],
  ['  ', 'skip'],
  ['Pass', 'skip'],
  ['skip!', 'skip'],
])('%j is the move %s', (text, move) => {
  expect(read(text)).toEqual({ kind: 'move', move });
});

test.each([
  ['7c 10h', 'several-cards'],
  ['7', 'unknown-move'],
  ['sevens', 'unknown-move'],
  ['play', 'unknown-move'],
  ['...', 'unknown-move'],
])('%j is refused as %s', (text, code) => {
  expect(read(text)).toEqual({ kind: 'refusal', refusal: { code } });
});
