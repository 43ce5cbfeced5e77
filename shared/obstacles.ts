import { isWatched } from './seats.ts';
import type { Snapshot, TableRefusalCode } from './table.ts';

/** Why something cannot be done at this table now, or null if it can. */
export type Obstacle = (table: Snapshot) => TableRefusalCode | null;

const outOfControl: Obstacle = ({ phase, seats, demo }) => {
  if (phase === 'over') return 'game-over';
  if (isWatched(seats)) return 'watching';
  return demo ? 'demo-running' : null;
};

export const outOfTurn: Obstacle = (table) => {
  if (table.phase === 'curtain') return 'curtain-down';
  return outOfControl(table) ?? (table.legalMoves.length > 0 ? null : 'not-your-turn');
};

export const noLift: Obstacle = (table) => (table.phase === 'curtain' ? null : 'no-curtain');

/** With several people, it is the one whose cards are on show who concedes. */
export const noConcession: Obstacle = (table) =>
  outOfControl(table) ?? (table.seat === null ? 'nobody-looking' : null);

export const noUndo: Obstacle = (table) => {
  if (table.phase === 'over') return 'game-stands';
  const lack = table.passing ? 'not-yours-to-undo' : 'nothing-to-undo';
  return outOfControl(table) ?? (table.canUndo ? null : lack);
};

export const noRedo: Obstacle = (table) =>
  outOfControl(table) ?? (table.canRedo ? null : 'nothing-to-redo');

export const noRandomCard: Obstacle = (table) =>
  outOfTurn(table) ?? (table.inInterval ? 'no-random-card' : null);

export const noHint: Obstacle = (table) => {
  const obstacle = outOfTurn(table);
  if (obstacle) return obstacle;
  if (table.phase !== 'deciding') return 'nothing-to-decide';
  return table.legalMoves.length > 1 ? null : 'only-one-move';
};

export const noDemo: Obstacle = (table) => (table.demo ? null : outOfControl(table));
