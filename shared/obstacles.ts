import type { Snapshot, TableRefusalCode } from './table.ts';

/** Why something cannot be done at this table now, or null if it can. */
export type Obstacle = (table: Snapshot) => TableRefusalCode | null;

export const outOfControl: Obstacle = ({ phase, seat, demo }) => {
  if (phase === 'over') return 'game-over';
  if (seat === null) return 'watching';
  return demo ? 'demo-running' : null;
};

export const outOfTurn: Obstacle = (table) =>
  outOfControl(table) ?? (table.legalMoves.length > 0 ? null : 'not-your-turn');

export const noUndo: Obstacle = (table) => {
  if (table.phase === 'over') return 'game-stands';
  return outOfControl(table) ?? (table.canUndo ? null : 'nothing-to-undo');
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
