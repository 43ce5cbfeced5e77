import { expect, test } from 'vitest';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { after, position, under, viewToAct } from './positions.ts';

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

const canPlay = under({ passes: 3 }, position('7H', '8H KS', 'KC', 'KD'));
const stuck = under({ passes: 3 }, position('7H', 'KS', '8H', 'KD'));
const inMatch = { ...position('7H', '8H', 'KC', 'KD'), match: { seed: 1, firstSeat: 0, left: [] } };

test.each([
  ['"pass" spends a pass', canPlay, 'Pass', 'pass'],
  ['Enter never does', canPlay, '', 'skip'],
  ['nor does "skip"', canPlay, 'skip', 'skip'],
  ['"pass" is a skip where nothing can be played', stuck, 'pass', 'skip'],
  ['Enter deals between deals', after(inMatch, '8H'), '', 'next'],
  ['so does "next deal"', after(inMatch, '8H'), 'Next deal', 'next'],
])('%s', (_, state, text, move) => {
  expect(game.readMove(viewToAct(state), text, [])).toEqual({ kind: 'move', move });
});
