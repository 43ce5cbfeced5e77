/** "1,250" */
export function figure(value: number): string {
  return Math.round(value).toLocaleString('en-GB');
}

export function percent(fraction: number): string {
  return `${Math.round(fraction * 100)}%`;
}

/** "1 card", "3 cards" */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** "a, b and c" */
export function listed(items: readonly string[], joiner = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** Closes a phrase with a full stop, unless it is closed already. */
export function sentence(phrase: string): string {
  return /[.!?]$/.test(phrase) ? phrase : `${phrase}.`;
}
