// Whether following the hint wins every last play that can surely be won.
import { percentile, printTable } from '../report.ts';
import { reportedDeals, runTrials } from '../trials.ts';

const module = new URL('../coach/trials.ts', import.meta.url);

export async function run({ quick }) {
  const deals = reportedDeals(quick ? 20 : 260, 2_200_000);
  const results = await runTrials({ label: 'Last plays', module, name: 'followHints', deals });
  const found = results.filter(Boolean);
  const times = found.map(({ ms }) => ms);
  printTable('Sure wins', [
    {
      'Last plays': found.length,
      'Lost by the hint': found.filter(({ isWon }) => !isWon).length,
      'On deals': deals.filter((_, place) => results[place]?.isWon === false).join(' '),
      'Hint, 95th percentile, ms': percentile(times, 0.95).toFixed(0),
      'Longest, ms': Math.max(...times).toFixed(0),
    },
  ]);
}
