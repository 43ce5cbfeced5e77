import type { Refusal, TableRefusalCode } from '../../shared/table.ts';

/** Null when the thing asked for was done. */
export type Answer = Refusal | null;

export function refuse(code: TableRefusalCode): Refusal {
  return { by: 'table', code };
}
