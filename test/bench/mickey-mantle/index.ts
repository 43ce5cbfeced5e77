import { mickeyMantleInfo } from '../../../shared/games/mickey-mantle/info.ts';
import { mean, percentile, percentInterval, printTable } from '../report.ts';
import { reportedDeals, runTrials } from '../trials.ts';
import { measureHints } from './hints.ts';
import { measureSpeed } from './speed.ts';
import { measureStyle } from './style.ts';

const NAMES = { easy: 'Easy', baseline: 'Baseline', normal: 'Normal', expert: 'Expert' };

/** Each player, and the opponents it meets. Easy is the random player. */
const CONTESTS = {
  baseline: ['easy'],
  normal: ['easy', 'baseline'],
  expert: ['easy', 'baseline', 'normal'],
};

/** The custom tables, and the deals or matches played at each. */
const CUSTOM_CONTESTS = [
  { seats: 5, opponent: 'baseline', deals: 500 },
  { seats: 6, opponent: 'baseline', deals: 500 },
  { seats: 4, rules: { opening: '7D', aces: 'low', passes: 3 }, opponent: 'normal', deals: 150 },
  { seats: 3, rules: { length: 'match' }, opponent: 'normal', deals: 80 },
];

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
    Longest: `${percentile(times, 1).toFixed(0)} ms`,
  };
}

async function measureCustomTables(quick) {
  const rows = [];
  for (const { deals, ...table } of CUSTOM_CONTESTS) {
    const played = reportedDeals(quick ? 10 : deals);
    for (const player of ['normal', 'expert']) {
      const Table = mickeyMantleInfo.variant({ seats: table.seats, ...table.rules });
      rows.push({ Table, Deals: played.length, ...(await contest({ ...table, player }, played)) });
    }
  }
  printTable('Mickey Mantle: custom tables', rows);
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

  await measureCustomTables(quick);
  measureStyle(deals.slice(0, 500));
  await measureHints(deals.slice(0, 300));
}
