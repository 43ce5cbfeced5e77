import type { Answer, Refusal, TableRefusalCode } from '../../shared/table.ts';

export function refuse(code: TableRefusalCode): Refusal {
  return { by: 'table', code };
}

export function refuseIf(obstacle: TableRefusalCode | null): Answer {
  return obstacle && refuse(obstacle);
}
