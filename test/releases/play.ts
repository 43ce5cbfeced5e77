import { decidingAfter, playUntil } from '../e2e/support/scenes.ts';

export const isOver = ({ phase }) => phase === 'over';
export const hasChoice = (events) => (table) => decidingAfter(events)(table) && table.canUndo;
export const inHand = (number) => (table) => table.view.handNumber >= number && hasChoice(0)(table);
export const isBehindCurtain = ({ phase, canUndo }) => phase === 'curtain' && canUndo;

/** Deals one of the `TABLES`, or the like, and plays for every person until it is as wanted. */
export async function playAt(app, { game, options, seats }, deal, isThere) {
  await app.deal(game, options, { deal, seats });
  for (;;) {
    await playUntil(app, (table) => isThere(table) || table.phase === 'curtain');
    if (isThere(await app.table())) return;
    await app.act({ type: 'lift' });
  }
}
