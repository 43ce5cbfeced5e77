import { percentInterval, printTable } from '../report.ts';
import { trialsOf } from './trials.ts';

const MATCHES = 150;
const STYLES = [undefined, 'always-extends', 'hits-first', 'holds-back'];

function shareOf(matches, habit) {
  const times = matches.flatMap((match) => match[habit]);
  return `${((100 * times.filter(Boolean).length) / times.length).toFixed(0)}% of ${times.length}`;
}

export async function printStyles(share) {
  const rows = [];
  for (const style of STYLES) {
    const matches = await trialsOf('habits', { style }, share * MATCHES);
    rows.push({
      Style: style ?? 'none',
      'Extends at 700': shareOf(matches, 'extensions'),
      'Hits when it can': shareOf(matches, 'hits'),
      'Safe trips': shareOf(matches, 'safeTrips'),
      'Delayed actions': shareOf(matches, 'delays'),
      Won: percentInterval(matches.map(({ won }) => won)),
    });
  }
  printTable('Mille Bornes: Normal with a style, against plain Normal', rows);
}
