import { games } from '../../electron/games/index.ts';
import { isDeciding } from '../shell/club.ts';

export const MICKEY = 'mickey-mantle';

/** Makes so many real choices as the coach likes least, and concedes. Returns the game's id. */
export async function playBadly(club, choices, more = {}) {
  club.deal(MICKEY, { computers: 2, first: 0 }, more);
  for (let made = 0; made < choices; made++) {
    await club.playUntil((table) => isDeciding(table) && table.legalMoves.length > 1);
    club.move(games[MICKEY].advise(club.table.view, 1, undefined, 0.1).choices.at(-1).move);
  }
  club.act({ type: 'concede' });
  return club.table.id;
}

/** Opens the review, and waits for all its judgements. */
export async function reviewed(club, id = club.table.id) {
  club.core.reviews.open(id);
  await club.until(() => !club.review.analysing);
  return club.review;
}
