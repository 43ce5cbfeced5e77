export const mean = (samples) => samples.reduce((sum, sample) => sum + sample, 0) / samples.length;

export function percentile(samples, fraction) {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * fraction))];
}

/** The mean of independent samples with its 95% interval, such as "41.2 ± 1.3". */
export function interval(samples, digits = 0) {
  const centre = mean(samples);
  const variance = mean(samples.map((sample) => (sample - centre) ** 2));
  const margin = 1.96 * Math.sqrt(variance / (samples.length - 1));
  return `${centre.toFixed(digits)} ± ${margin.toFixed(digits)}`;
}

/** The same for samples between 0 and 1, in percent. */
export function percentInterval(samples) {
  const percents = samples.map((sample) => 100 * sample);
  return `${interval(percents, 1)}%`;
}

/** Prints rows of like objects as a Markdown table, ready for the docs. */
export function printTable(title, rows) {
  const headings = Object.keys(rows[0]);
  const cells = [headings, ...rows.map((row) => headings.map((key) => String(row[key] ?? '')))];
  const widths = headings.map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const line = (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log(`\n${title}\n\n${[headings, rule, ...cells.slice(1)].map(line).join('\n')}\n`);
}
