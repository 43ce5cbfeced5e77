import { expect, test } from 'vitest';
import { linesOf } from '../../../renderer/games/mille-bornes/art/lines.ts';

test.each([
  ['Gasoline', ['Gasoline']],
  ['Out of Gas', ['Out of', 'Gas']],
  ['Puncture-Proof', ['Puncture-', 'Proof']],
  ['Reifen\u00adpanne', ['Reifen-', 'panne']],
  ['Vor\u00adfahrt', ['Vorfahrt']],
  ['Fin de la limite', ['Fin de la', 'limite']],
  ['Réparations', ['Réparations']],
])('the name %s is set as %j', (name, lines) => {
  expect(linesOf(name, 8)).toEqual(lines);
});
