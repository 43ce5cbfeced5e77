/** "1,250" */
export function figure(value: number): string {
  return Math.round(value).toLocaleString('en-GB');
}

/** Only certainty is 100%, and only nothing is 0%. */
export function percent(fraction: number): string {
  if (fraction > 0 && fraction < 0.001) return '<0.1%';
  if (fraction > 0.999 && fraction < 1) return '>99.9%';
  const whole = Math.round(fraction * 100);
  const misleads = (whole === 0 || whole === 100) && !Number.isInteger(fraction);
  return `${misleads ? (fraction * 100).toFixed(1) : whole}%`;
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
