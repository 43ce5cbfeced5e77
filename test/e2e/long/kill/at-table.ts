import { games } from '../../../../electron/games/index.ts';
import { replay } from '../../../../electron/play/replay.ts';
import { GUESTS } from '../../support/tables.ts';
import { expect } from '../../support/test.ts';
import { playTables } from './in-page.ts';
import { expectRecovery, readStored } from './stored.ts';
import { killWhile, lastOfEach } from './witness.ts';

/** The positions around the last commit: a move, and the computers' answers to it out of turn. */
function lastPositionsOf(timeline, { outOfTurn }) {
  const positions = [timeline.steps.length];
  do positions.unshift(positions[0] - 1);
  while (positions[0] > 0 && outOfTurn?.isAsking(timeline.stateAt(positions[0])));
  return positions;
}

function expectKept(shown, row) {
  expect(row, 'a game that was shown is stored').toBeDefined();
  const rules = games[row.game];
  const [options, seats, moves] = [row.options, row.seats, row.moves].map((json) =>
    JSON.parse(json),
  );
  const timeline = replay({ ...row, options, seats, moves });
  const events = timeline.steps.flatMap((step) => step.events);
  if (shown.latest) expect(events[shown.latest.number]).toEqual(shown.latest.event);

  // At most the one commit that was being made has been stored and not shown.
  const see = shown.phase === 'over' ? rules.openView : rules.view;
  const viewAt = (position) => see(timeline.stateAt(position), shown.seat);
  expect(lastPositionsOf(timeline, rules).map(viewAt)).toContainEqual(shown.view);
  if (shown.phase === 'over') expect(row.ended).toBe(1);
}

const hasMoves = (screens) => screens.filter(({ cause }) => cause === 'move').length >= 3;

/** A kill during play at one of these tables, in turn, once its own games have shown `isUnderWay`. */
export function atTable(tables, { isUnderWay = hasMoves, patience = 10 } = {}) {
  return async ({ app, random, before, number, round }) => {
    await expectRecovery(app, before);
    await app.settings({ speed: 'instant', pace: 'automatic', muted: true });
    const newGame = { ...tables[round % tables.length], level: 'easy', cheats: false };
    if (newGame.seats) await app.request('names', GUESTS);

    const firstDeal = number * 1000;
    const shown = await killWhile(app, random, {
      player: playTables,
      orders: { newGame, firstDeal, patience },
      isUnderWay: (screens) => isUnderWay(screens.filter(({ deal }) => deal >= firstDeal)),
    });

    const after = readStored(app);
    for (const last of lastOfEach(shown)) {
      const row = after.games.find(({ id }) => id === last.id);
      expectKept(last, row);
    }
    expect(after.attempts).toEqual(before.attempts);
    return { after, positions: shown.length };
  };
}
