import { GAME_IDS } from '../../../../shared/games/index.ts';
import { expect } from '../../support/test.ts';
import { solvePuzzles } from './in-page.ts';
import { expectRecovery, readStored } from './stored.ts';
import { killWhile, lastOfEach } from './witness.ts';

const gradedIn = (screens) => lastOfEach(screens.filter((screen) => 'solved' in screen));
const verdictOf = ({ game, solved }) => [game, Boolean(solved)];

/** A kill among puzzles. Each that was shown as graded has one attempt, with that verdict. */
export async function atPuzzles({ app, random, before }) {
  await expectRecovery(app, before);
  const shown = await killWhile(app, random, {
    player: solvePuzzles,
    orders: GAME_IDS,
    isUnderWay: (screens) => gradedIn(screens).length >= 2,
  });

  const after = readStored(app);
  const graded = gradedIn(shown).map(verdictOf);
  const added = after.attempts.slice(before.attempts.length).map(verdictOf);
  // One more may have been stored and not yet shown.
  expect([added, added.slice(0, -1)]).toContainEqual(graded);
  return { after };
}
