import { TABLES } from '../../support/tables.ts';
import { atLaunch } from './at-launch.ts';
import { atMerge } from './at-merge.ts';
import { atPuzzles } from './at-puzzles.ts';
import { atTable } from './at-table.ts';

const hasEvents =
  (...types) =>
  (screens) => {
    const shown = new Set(screens.flatMap(({ fresh }) => fresh.map(({ type }) => type)));
    return types.every((type) => shown.has(type));
  };

function hasChangedHands(screens) {
  const viewers = new Set(screens.map(({ seat }) => seat));
  return viewers.delete(null) && viewers.size >= 2;
}

/** The kills take these in turn. Each waits for what marks its kind, and fails if that never comes. */
export const KINDS = {
  'Mickey Mantle': atTable([TABLES['Mickey Mantle']]),
  'Mille Bornes': atTable([TABLES['Mille Bornes']]),
  Classic: atTable([TABLES.Classic]),
  'house rules': atTable([TABLES['house rules']]),
  'three players': atTable([TABLES['three players']]),
  launch: atLaunch,
  match: atTable([TABLES.match], { isUnderWay: hasEvents('deal-ended'), patience: 60 }),
  teams: atTable([TABLES.teams]),
  Run: atTable([TABLES.Run], { isUnderWay: hasEvents('bought', 'picked', 'used'), patience: 60 }),
  puzzles: atPuzzles,
  curtain: atTable([TABLES['Mille Bornes with guests'], TABLES['Mickey Mantle with guests']], {
    isUnderWay: hasChangedHands,
  }),
  Merge: atMerge,
};
