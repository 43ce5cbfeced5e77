import { mean, percentile, percentInterval, printTable } from '../report.ts';
import { reportedDeals, runTrials } from '../trials.ts';
import { measureCoach } from './coach.ts';
import { measureSpeed } from './speed.ts';

const NAMES = { easy: 'Easy', baseline: 'Baseline', normal: 'Normal', expert: 'Expert' };

/** Each player, and the opponents it meets. Easy is the random player. */
const CONTESTS = {
  baseline: ['easy'],
  normal: ['easy', 'baseline'],
  expert: ['easy', 'baseline', 'normal'],
};

async function contest(setUp, deals) {
  const { seats, player, opponent } = setUp;
  const results = await runTrials({
    label: `${NAMES[player]} against ${NAMES[opponent]}, ${seats} seats`,
    module: new URL('./games.ts', import.meta.url),
    name: 'playEverySeat',
    setUp,
    deals,
  });
  const times = results.flatMap((result) => result.times);
  return {
    Player: NAMES[player],
    Against: NAMES[opponent],
    Wins: percentInterval(results.map((result) => result.share)),
    'Mean time a move': `${mean(times).toFixed(2)} ms`,
    '99th percentile': `${percentile(times, 0.99).toFixed(1)} ms`,
  };
}

export async function run({ quick }) {
  const deals = reportedDeals(quick ? 30 : 1000);
  measureSpeed(deals.slice(0, 20));

  for (const seats of [3, 4]) {
    const rows = [];
    for (const [player, opponents] of Object.entries(CONTESTS)) {
      for (const opponent of opponents)
        rows.push(await contest({ seats, player, opponent }, deals));
    }
    const parity = `${(100 / seats).toFixed(1)}%`;
    printTable(`Mickey Mantle: ${seats} seats, ${deals.length} deals, parity ${parity}`, rows);
  }

  await measureCoach(deals);
}
