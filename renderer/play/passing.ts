import type { Snapshot } from '../../shared/table.ts';
import { t } from '../../shared/words/index.ts';
import { gameScreenOf } from '../games/index.ts';
import { nameAt } from '../words/seats.ts';

export const dueName = ({ passing }: Snapshot): string => nameAt(passing?.due ?? 0) ?? '';

/** What has happened since the last turn of the person who is due, a line for each thing. */
export function newsFor({ game, log, view, passing }: Snapshot): string[] {
  const from = passing?.newsFrom ?? Infinity;
  return log
    .filter(({ number }) => number >= from)
    .flatMap(({ event }) => gameScreenOf(game).words.event(event, view)?.split('\n', 1) ?? []);
}

/** A look out of turn, in which there is nothing to do but end it. */
export const isLook = ({ phase, passing }: Snapshot): boolean =>
  phase === 'waiting' && passing?.isOutOfTurn === true;

/** Whose turn it is and what to do. The game words it, unless the curtain is due. */
export function statusOf(table: Snapshot): string {
  const { game, phase, seat, passing } = table;
  if (phase === 'over') return t('table.over');
  if (phase === 'curtain') return t('curtain.status', { name: dueName(table) });
  if (isLook(table)) return t('curtain.no-answer');
  if (passing && seat !== null && seat !== passing.due) return t('curtain.falling');
  return gameScreenOf(game).words.status(table);
}
