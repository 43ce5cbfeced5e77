import { onTestFinished } from 'vitest';
import { FIRST_EDITION } from '../../../electron/games/malatro/editions/first/index.ts';
import { EDITIONS } from '../../../electron/games/malatro/editions/index.ts';
import { familyOf } from '../../../electron/games/malatro/pieces/joker.ts';

/** Adds an edition with one more joker than the first, until the test ends. Returns its number. */
export function editionWith(id, powers, changes = {}) {
  const joker = familyOf('flat')(id, 'common', 'game-icons:card-joker', powers);
  const number = Math.max(...EDITIONS.keys()) + 1;
  const jokers = new Map([...FIRST_EDITION.jokers, [id, joker]]);
  EDITIONS.set(number, { ...FIRST_EDITION, jokers, ...changes });
  onTestFinished(() => void EDITIONS.delete(number));
  return number;
}
